import type { World } from '../components/world';

/** Scores the distance flown. */
export function odometer(world: World): void {
  if (world.tick % world.components.Odometer.ticksPerPoint[world.player] === 0) world.score++;
}
