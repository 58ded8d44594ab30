import { removeComponent } from 'bitecs';
import { multiply } from '../../../components/multiplier';
import { emit } from '../../../components/world/world';
import { boxesMeet } from '../../../systems/collision';
import type { SkyWorld } from '../components';

/** During a dash and for a moment after it, each plane that the player meets is cut, and scores at the multiplier. */
export function cut(world: SkyWorld): void {
  const { Cutting, Dash, Grazing, Glyphs, Hazard } = world.components;
  for (const player of world.queries.cutters) {
    if (Dash.ticksLeft[player] > 0) Cutting.ticksLeft[player] = Cutting.afterTicks[player];
    if (Cutting.ticksLeft[player] === 0) continue;
    Cutting.ticksLeft[player]--;

    for (const plane of world.queries.cuttable) {
      // Outlines count here and not cells, so that a dash never leaves the player between a plane's wing and tail.
      if (!boxesMeet(world, player, plane, 0, 0)) continue;
      // It flies on unseen. The generator still allows for it, so a cut can't change the level.
      Glyphs.hidden[plane] = 1;
      removeComponent(world, plane, Hazard);
      const points = multiply(world, player, Cutting.points[player]);
      world.score += points;
      Grazing.ticksLeft[player] = Grazing.fadeTicks[player];
      emit(world, 'cut', points, plane);
    }
  }
}
