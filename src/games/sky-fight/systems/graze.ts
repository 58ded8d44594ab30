import { emit, type World } from '../components/world';
import { findContact } from './collision';
import { chargeDash } from './dash';
import { multiply, resetMultiplier } from './multiplier';

/** Passing close scores once for each plane, builds the multiplier and charges the dash. */
export function graze(world: World): void {
  const { Grazing, Grazeable } = world.components;
  const { player } = world;
  if (world.outcome !== null) return;
  if (Grazing.ticksLeft[player] > 0 && --Grazing.ticksLeft[player] === 0) resetMultiplier(world);

  for (const entity of world.queries.grazeable) {
    if (Grazeable.grazed[entity]) continue;
    if (!findContact(world, entity, Grazing.reachX[player], Grazing.reachY[player])) continue;
    Grazeable.grazed[entity] = 1;
    Grazing.ticksLeft[player] = Grazing.fadeTicks[player];
    const points = multiply(world, Grazing.points[player]);
    world.score += points;
    emit(world, 'grazed', points);
    chargeDash(world);
  }
}
