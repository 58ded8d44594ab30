import { formatTime } from '../../../src/core/format';
import type { GameLook } from '../../../src/scenes/draw/game-look';
import { solidInk } from '../../../src/scenes/draw/inks';
import { drawnX, drawnY } from '../../../src/scenes/draw/view';
import type { HailWorld } from '../components';

export const LOOK: GameLook<HailWorld> = {
  inks: (palette) => ({
    walker: solidInk(palette, palette.player, 'o/|\\'),
    stone: solidInk(palette, palette.hazards[0], '()'),
    umbrella: solidInk(palette, palette.reward, '.-^J'),
  }),

  /** The player must see the shelter and its time, so this is no optional scenery. */
  overLevel({ painter, inks, world, blend }) {
    for (const entity of world.queries.sheltered) {
      const [x, y] = [drawnX(world, entity, blend) + 1.5, drawnY(world, entity, blend)];
      painter.centred('.-^-.', x, y - 0.5, inks.reward);
      painter.centred(formatTime(world.components.Shelter.ticksLeft[entity]), x, y - 1.5, inks.reward);
    }
  },
};
