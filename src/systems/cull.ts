import type { EntityId } from 'bitecs';
import { destroyEntity } from '../components/entities';
import { dropWhere } from '../components/row-queue';
import type { World } from '../components/world';
import { CELL } from '../core/units';

/** Removes whatever has left the board for good. */
export function cull(world: World): void {
  const { queues, loose } = world.queries;
  for (const queue of queues) dropWhere(world, queue, hasLeft);
  for (let index = loose.length - 1; index >= 0; index--) {
    if (hasLeft(world, loose[index])) destroyEntity(world, loose[index]);
  }
}

/** Judged by where it stood a tick ago, so that its last move can still be touched and drawn. */
function hasLeft(world: World, entity: EntityId): boolean {
  const { Position, Velocity, Glyphs } = world.components;
  if (Velocity.y[entity] > 0) return Position.lastY[entity] >= world.config.board.rows * CELL;
  return Position.lastX[entity] + Glyphs.width[entity] * CELL <= 0;
}
