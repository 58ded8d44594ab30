import { drawnX, drawnY, type View } from '../../../scenes/draw/view';
import type { SkyWorld } from '../components';

/** The fading time is a bar of this many steps, and turns red for the last of them. */
const FADE = { steps: 14, lastSteps: 4 };

/** Ace's multiplier, the time until it lapses and the dash, where the player is already looking. */
export function drawPlaneGauges(view: View<SkyWorld>): void {
  const { painter, inks, world, wordScale } = view;
  painter.prepare(inks.special, Math.max(1.5, wordScale));
  if (world.outcome !== null) return;
  drawMultiplier(view);
  drawDash(view);
}

/** Above the nose and no wider than the wings, so that it fits any lane that the plane does. */
function drawMultiplier({ painter, inks, world, blend, wordScale }: View<SkyWorld>): void {
  const { Multiplier, Grazing, Glyphs } = world.components;
  const { player } = world;
  const width = Glyphs.width[player];
  const [scale, barScale] = [Math.max(2, wordScale), width / FADE.steps];
  for (const ink of [inks.reward, inks.danger]) for (const each of [scale, barScale]) painter.prepare(ink, each);
  if (Multiplier.value[player] === 1) return;
  const [x, y] = [drawnX(world, player, blend), drawnY(world, player, blend)];
  const steps = Math.ceil((FADE.steps * Grazing.ticksLeft[player]) / Grazing.fadeTicks[player]);
  const ink = steps <= FADE.lastSteps ? inks.danger : inks.reward;
  painter.centred(`x${Multiplier.value[player]}`, x + width / 2, y - 1.3 - painter.glyphRows(scale) / 2, ink, 1, scale);
  painter.centred('█'.repeat(steps), x + width / 2, y - 0.9, ink, 1, barScale);
}

/** The dash's charge, and then its arrow. It is by the wing tip that the dash leads with, unless that is off the board. */
function drawDash({ painter, inks, world, blend, wordScale, columnsShown }: View<SkyWorld>): void {
  const { Dash, Gliding, Glyphs } = world.components;
  const { player } = world;
  const [charge, cost, heading] = [Dash.charge[player], Dash.cost[player], Gliding.heading[player]];
  const isReady = charge === cost;
  const text = isReady ? (heading < 0 ? '<<' : '>>') : '▪'.repeat(charge).padEnd(cost, '·');
  const scale = isReady ? Math.max(1.5, wordScale) : wordScale;
  const half = (text.length * painter.glyphColumns(scale)) / 2;
  const middle = drawnX(world, player, blend) + Glyphs.width[player] / 2;
  const offset = heading * (Glyphs.width[player] / 2 + 1 + half);
  const fits = middle + offset >= half && middle + offset <= columnsShown - half;
  painter.centred(
    text,
    fits ? middle + offset : middle - offset,
    drawnY(world, player, blend) + 1.5,
    inks.special,
    1,
    scale,
  );
}
