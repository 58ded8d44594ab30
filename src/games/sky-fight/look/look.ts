import { pulse } from '../../../scenes/draw/effects/pulse';
import type { GameLook } from '../../../scenes/draw/game-look';
import { faded, solidInk } from '../../../scenes/draw/inks';
import { drawnX, drawnY, type View } from '../../../scenes/draw/view';
import { SOLID_SPACE } from '../../../scenes/text/atlas';
import { isAce, type SkyWorld } from '../components';
import { drawCarrierDeck } from './carrier-deck';
import { drawCarrierLanes } from './carrier-lanes';
import { drawPlaneGauges } from './plane-gauges';

export const LOOK: GameLook<SkyWorld> = {
  inks: (palette) => ({
    plane: solidInk(palette, palette.player, 'P', 0.5),
    'enemy-1': solidInk(palette, palette.hazards[0], '1'),
    'enemy-2': solidInk(palette, palette.hazards[1], '2'),
    'enemy-3': solidInk(palette, palette.hazards[2], '3'),
    deck: { colour: palette.hazards[0], fill: faded(palette, palette.hazards[2], 0.16), only: SOLID_SPACE },
    // It has thousands of cells, so it goes without the glow that would triple the pixels of each.
    carrier: {
      colour: palette.hazards[0],
      except: { '#': { colour: palette.hazards[2], fill: faded(palette, palette.hazards[2], 0.3) } },
    },
  }),

  upright: 'taller-cells',

  underLevel(view) {
    if (!isAce(view.world)) return;
    drawDiveWarnings(view);
    drawCarrierDeck(view);
    drawCarrierLanes(view);
    drawPlaneGauges(view);
  },
};

/** A diver's warning: both edges of its lane, all the way down. */
function drawDiveWarnings({ painter, inks, world, blend, clock, wordScale }: View<SkyWorld>): void {
  const { Dive, Glyphs } = world.components;
  const markScale = Math.max(2, wordScale);
  painter.prepare(inks.reward, markScale);
  for (const diver of world.queries.divers) {
    if (world.tick < Dive.warnTick[diver] || world.tick > Dive.diveTick[diver]) continue;
    const laneEdge = ':\n\n'.repeat(world.table.board.rows / 2);
    const [x, y] = [drawnX(world, diver, blend), drawnY(world, diver, blend) + Glyphs.height[diver]];
    for (const edge of [x, x + Glyphs.width[diver] - 1]) painter.text(laneEdge, edge, y, inks.reward, 0.8);
    painter.centred('!', x + Glyphs.width[diver] / 2, y + 1.5, inks.reward, pulse(clock, 0.6, 1, 2), markScale);
  }
}
