import type { World } from '../components/world/world';

/** Scores the distance travelled, which at a steady speed is a point every so many ticks. */
export function odometer(world: World): void {
  const { Odometer } = world.components;
  for (const entity of world.queries.odometers) {
    if (world.tick % Odometer.ticksPerPoint[entity] === 0) world.score++;
  }
}
