import type { EntityId } from 'bitecs';
import type { World } from './world/world';

/** Returns the points at the present multiplier, and raises it for the next time. */
export function multiply(world: World, entity: EntityId, points: number): number {
  const { Multiplier } = world.components;
  const value = Multiplier.value[entity];
  Multiplier.value[entity] = Math.min(value + 1, Multiplier.top[entity]);
  return points * value;
}

export function resetMultiplier(world: World, entity: EntityId): void {
  world.components.Multiplier.value[entity] = 1;
}
