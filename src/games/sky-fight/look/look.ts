import { pulse } from '../../../scenes/draw/effects/pulse';
import type { GameLook } from '../../../scenes/draw/game-look';
import { faded, solidInk } from '../../../scenes/draw/inks';
import { drawnX, drawnY, type View } from '../../../scenes/draw/view';
import { SOLID_SPACE } from '../../../scenes/text/atlas';
import type { Ink } from '../../../scenes/text/ink';
import { blendColours } from '../../../theme/colour';
import type { Palette } from '../../../theme/palettes';
import { isAce, type SkyWorld } from '../components';
import { drawCarrierDeck } from './carrier-deck';
import { drawCarrierLanes } from './carrier-lanes';
import { drawPlaneGauges } from './plane-gauges';

export const LOOK: GameLook<SkyWorld> = {
  inks: (palette) => ({
    // The brightest thing in the sky, since on a phone it is also the smallest.
    plane: { colour: faded(palette, palette.player, 0.3), fill: palette.player, only: 'P' },
    blade: { colour: faded(palette, palette.special, 0.3), fill: palette.special, glow: palette.glow, only: 'P' },
    reach: { colour: palette.player, fill: faded(palette, palette.player, 0.2), only: SOLID_SPACE },
    'enemy-1': enemyInk(palette, 1),
    'enemy-2': enemyInk(palette, 2),
    'enemy-3': enemyInk(palette, 3),
    deck: { colour: palette.hazards[0], fill: faded(palette, palette.hazards[2], 0.16), only: SOLID_SPACE },
    // It has thousands of cells, so it goes without the glow that would triple the pixels of each.
    carrier: {
      colour: palette.hazards[0],
      except: { '#': { colour: palette.hazards[2], fill: faded(palette, palette.hazards[2], 0.3) } },
    },
  }),

  upright: 'taller-cells',

  playerInk: ({ components, player }) => (components.Cutting.ticksLeft[player] > 0 ? 'blade' : 'plane'),

  underLevel(view) {
    const { world } = view;
    if (!isAce(world)) return;
    drawDiveWarnings(view);
    drawCarrierDeck(view);
    drawCarrierLanes({ ...view, world });
    drawPlaneGauges(view);
  },
};

/** Its cells are filled strongly, since on a phone they are too small for their digits to carry the colour. */
function enemyInk(palette: Palette, type: number): Ink {
  const colour = palette.hazards[type - 1];
  return { ...solidInk(palette, colour, String(type), 0.5), colour: blendColours(colour, palette.text, 0.35) };
}

/** A diver's warning: both edges of its lane, all the way down. */
function drawDiveWarnings({ painter, inks, world, blend, clock, wordScale }: View<SkyWorld>): void {
  const { Dive, Glyphs } = world.components;
  const markScale = Math.max(2, wordScale);
  painter.prepare(inks.danger, markScale);
  for (const diver of world.queries.divers) {
    if (world.tick < Dive.warnTick[diver] || world.tick > Dive.diveTick[diver]) continue;
    const laneEdge = '│\n\n'.repeat(world.table.board.rows / 2);
    const [x, y] = [drawnX(world, diver, blend), drawnY(world, diver, blend) + Glyphs.height[diver]];
    for (const edge of [x, x + Glyphs.width[diver] - 1]) painter.text(laneEdge, edge, y, inks.danger, 0.9);
    painter.centred('!', x + Glyphs.width[diver] / 2, y + 1.5, inks.danger, pulse(clock, 0.6, 1, 2), markScale);
  }
}
