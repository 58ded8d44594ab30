import type { World } from '../components/world';

/** Returns the points at the present multiplier, and raises it for the next time. */
export function multiply(world: World, points: number): number {
  const { Multiplier } = world.components;
  const value = Multiplier.value[world.player];
  Multiplier.value[world.player] = Math.min(value + 1, Multiplier.top[world.player]);
  return points * value;
}

export function resetMultiplier(world: World): void {
  world.components.Multiplier.value[world.player] = 1;
}
