import { type EntityId, removeEntity } from 'bitecs';
import { dropWhere } from '../components/row-queue';
import type { World } from '../components/world/world';
import { CELL } from '../core/units';

/** Removes whatever has left the board for good. */
export function cull(world: World): void {
  for (const queue of world.queries.queues) dropWhere(world, queue, hasLeft);
  for (const entity of world.queries.unqueued) {
    if (hasLeft(world, entity)) removeEntity(world, entity);
  }
}

/** Judged by where it stood a tick ago, so that its last move can still be touched and drawn. */
function hasLeft(world: World, entity: EntityId): boolean {
  const { Position, Velocity, Glyphs } = world.components;
  if (Velocity.y[entity] > 0) return Position.lastY[entity] >= world.config.board.rows * CELL;
  return Position.lastX[entity] + Glyphs.width[entity] * CELL <= 0;
}
