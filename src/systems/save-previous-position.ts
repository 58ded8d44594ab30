import type { World } from '../components/world/world';

/** Notes where everything stood before this tick. Collision sweeps from there, and drawing blends from there. */
export function savePreviousPosition(world: World): void {
  const { Position } = world.components;
  for (const entity of world.queries.drawn) {
    Position.lastX[entity] = Position.x[entity];
    Position.lastY[entity] = Position.y[entity];
  }
}
