import { multiply, resetMultiplier } from '../../../components/multiplier';
import { emit } from '../../../components/world/world';
import { findContact } from '../../../systems/collision';
import { addScore } from '../../../systems/score';
import type { SkyWorld } from '../components';
import { chargeDash } from './dash';

/** Passing close scores once for each plane, builds the multiplier and charges the dash. */
export function graze(world: SkyWorld): void {
  const { Grazing, Grazeable } = world.components;
  if (world.outcome !== null) return;
  for (const player of world.queries.grazers) {
    if (Grazing.ticksLeft[player] > 0 && --Grazing.ticksLeft[player] === 0) {
      emit(world, 'lapsed');
      resetMultiplier(world, player);
    }

    for (const enemy of world.queries.grazeable) {
      if (Grazeable.grazed[enemy]) continue;
      if (!findContact(world, player, enemy, Grazing.reachX[player], Grazing.reachY[player])) continue;
      Grazeable.grazed[enemy] = 1;
      Grazing.ticksLeft[player] = Grazing.fadeTicks[player];
      addScore(world, multiply(world, player, Grazing.points[player]), 'grazed');
      chargeDash(world, player);
    }
  }
}
