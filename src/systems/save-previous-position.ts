import type { World } from '../components/world';

/** Notes where everything stood before this tick. Collision sweeps from there, and drawing blends from there. */
export function savePreviousPosition(world: World): void {
  const { x, y, lastX, lastY } = world.components.Position;
  for (const entity of world.queries.drawn) {
    lastX[entity] = x[entity];
    lastY[entity] = y[entity];
  }
}
