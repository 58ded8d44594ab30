import type { World } from '../components/world/world';

/** Notes where everything stood before this tick. Collision sweeps from there, and drawing blends from there. */
export function savePreviousPosition(world: World): void {
  const { x, y, lastX, lastY } = world.components.Position;
  const { drawn } = world.queries;
  for (let index = 0; index < drawn.length; index++) {
    const entity = drawn[index];
    lastX[entity] = x[entity];
    lastY[entity] = y[entity];
  }
}
