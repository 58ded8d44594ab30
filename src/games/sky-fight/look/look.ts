import { pulse } from '../../../scenes/effects/motion';
import type { GameLook } from '../../../scenes/game-look';
import { solidInk } from '../../../scenes/inks';
import { drawnX, drawnY, type View } from '../../../scenes/view';
import { isAce, type SkyWorld } from '../components';

export const LOOK: GameLook<SkyWorld> = {
  inks: (palette) => ({
    plane: solidInk(palette, palette.player, 'P', 0.5),
    'enemy-1': solidInk(palette, palette.hazards[0], '1'),
    'enemy-2': solidInk(palette, palette.hazards[1], '2'),
    'enemy-3': solidInk(palette, palette.hazards[2], '3'),
  }),

  upright: 'taller-cells',

  underLevel(view) {
    if (!isAce(view.world)) return;
    drawDiveWarnings(view);
    drawDashArrow(view);
  },
};

/** A diver's warning: both edges of its lane, all the way down. */
function drawDiveWarnings({ painter, inks, world, blend, clock, wordScale }: View<SkyWorld>): void {
  const { Dive, Glyphs } = world.components;
  const markScale = Math.max(2, wordScale);
  painter.prepare(inks.reward);
  painter.prepare(inks.reward, markScale);
  for (const diver of world.queries.divers) {
    if (world.tick < Dive.warnTick[diver] || world.tick > Dive.diveTick[diver]) continue;
    const laneEdge = ':\n\n'.repeat(world.table.board.rows / 2);
    const [x, y] = [drawnX(world, diver, blend), drawnY(world, diver, blend) + Glyphs.height[diver]];
    for (const edge of [x, x + Glyphs.width[diver] - 1]) painter.text(laneEdge, edge, y, inks.reward, 0.8);
    painter.centred('!', x + Glyphs.width[diver] / 2, y + 1.5, inks.reward, pulse(clock, 0.6, 1, 2), markScale);
  }
}

/** A charged dash shows at the wing tip that it will go toward, where the player is already looking. */
function drawDashArrow({ painter, inks, world, blend, wordScale }: View<SkyWorld>): void {
  const { Dash, Gliding, Glyphs } = world.components;
  const { player } = world;
  painter.prepare(inks.special, wordScale);
  if (Dash.charge[player] < Dash.cost[player] || world.outcome !== null) return;
  const isLeft = Gliding.heading[player] < 0;
  const fromMiddle = Glyphs.width[player] / 2 + 1 + wordScale;
  const x = drawnX(world, player, blend) + Glyphs.width[player] / 2 + (isLeft ? -fromMiddle : fromMiddle);
  painter.centred(isLeft ? '<<' : '>>', x, drawnY(world, player, blend) + 1.5, inks.special, 1, wordScale);
}
