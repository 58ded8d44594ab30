import { CELL, clamp } from '../../../core/units';
import { pulse } from '../../../scenes/draw/effects/pulse';
import { drawnX, drawnY, type View } from '../../../scenes/draw/view';
import { SOLID_SPACE } from '../../../scenes/text/atlas';
import type { SkyWorld } from '../components';

/** The fading time is a bar of this many steps, and the multiplier blinks for the last of them. */
const FADE = { steps: 14, lastSteps: 4 };

/** Ace's grazing reach, its multiplier, the time until it lapses and the dash, where the player is already looking. */
export function drawPlaneGauges(view: View<SkyWorld>): void {
  const { painter, inks, world, wordScale } = view;
  painter.prepare(inks.special, Math.max(1.5, wordScale));
  if (world.outcome !== null) return;
  drawReach(view);
  drawMultiplier(view);
  drawDash(view);
  drawLanding(view);
}

/** The plane's own shape, grown all round by its reach. A plane that comes into this is grazed. */
function drawReach({ painter, inks, world, blend }: View<SkyWorld>): void {
  const { Grazing, Glyphs } = world.components;
  const { player } = world;
  const [across, down] = [Grazing.reachX[player] / CELL, Grazing.reachY[player] / CELL];
  const lines = Glyphs.text[player].split('\n');
  const rows = Array.from({ length: lines.length + 2 * down }, (_, row) => {
    const near = lines.slice(Math.max(0, row - 2 * down), row + 1);
    const left = Math.min(...near.map((line) => line.search(/\S/)));
    const right = Math.max(...near.map((line) => line.trimEnd().length)) + 2 * across;
    return ' '.repeat(left).padEnd(right, SOLID_SPACE);
  });
  const [x, y] = [drawnX(world, player, blend), drawnY(world, player, blend)];
  painter.text(rows.join('\n'), x - across, y - down, inks.named.reach);
}

/** Above the nose and no wider than the wings, so that it fits any lane that the plane does. */
function drawMultiplier({ painter, inks, world, blend, clock, wordScale }: View<SkyWorld>): void {
  const { Multiplier, Grazing, Glyphs } = world.components;
  const { player } = world;
  const width = Glyphs.width[player];
  const [scale, barScale] = [Math.max(2, wordScale), width / FADE.steps];
  for (const each of [scale, barScale]) painter.prepare(inks.reward, each);
  if (Multiplier.value[player] === 1) return;
  const [x, y] = [drawnX(world, player, blend), drawnY(world, player, blend)];
  const steps = Math.ceil((FADE.steps * Grazing.ticksLeft[player]) / Grazing.fadeTicks[player]);
  const alpha = steps <= FADE.lastSteps ? pulse(clock, 0.35, 1, 2.5) : 1;
  painter.centred(
    `x${Multiplier.value[player]}`,
    x + width / 2,
    y - 1.6 - painter.glyphRows(scale) / 2,
    inks.reward,
    alpha,
    scale,
  );
  painter.centred('█'.repeat(steps), x + width / 2, y - 1.3, inks.reward, 1, barScale);
}

/** The dash's charge, and then its arrow. It is by the wing tip that the dash leads with, unless that is off the board. */
function drawDash({ painter, inks, world, blend, wordScale, columnsShown }: View<SkyWorld>): void {
  const { Dash, Gliding, Glyphs, Grazing } = world.components;
  const { player } = world;
  const [charge, cost, heading] = [Dash.charge[player], Dash.cost[player], Gliding.heading[player]];
  const isReady = charge === cost;
  const text = isReady ? (heading < 0 ? '<<' : '>>') : '▪'.repeat(charge).padEnd(cost, '·');
  const scale = isReady ? Math.max(1.5, wordScale) : wordScale;
  const half = (text.length * painter.glyphColumns(scale)) / 2;
  const middle = drawnX(world, player, blend) + Glyphs.width[player] / 2;
  const offset = heading * (Glyphs.width[player] / 2 + Grazing.reachX[player] / CELL + 0.5 + half);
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

/** Where a dash that cuts would end, so that it can be aimed. */
function drawLanding({ painter, inks, world, blend }: View<SkyWorld>): void {
  const { Dash, Gliding, Glyphs, Steering } = world.components;
  for (const player of world.queries.cutters) {
    if (Dash.charge[player] < Dash.cost[player]) continue;
    const length = (Gliding.heading[player] * Dash.speed[player] * Dash.durationTicks[player]) / CELL;
    const x = clamp(drawnX(world, player, blend) + length, 0, Steering.rightmost[player] / CELL);
    painter.text(Glyphs.text[player].replace(/\S/g, '▪'), x, drawnY(world, player, blend), inks.special);
  }
}
