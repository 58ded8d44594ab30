import type { EntityId } from 'bitecs';
import { destroyEntity } from '../components/entities';
import { dropWhere } from '../components/row-queue';
import type { World } from '../components/world';
import { CELL } from '../core/units';

/** Removes whatever has left the board for good. */
export function cull(world: World): void {
  const { queues, unqueued } = world.queries;
  for (const queue of queues) dropWhere(world, queue, hasLeft);
  for (let index = unqueued.length - 1; index >= 0; index--) {
    if (hasLeft(world, unqueued[index])) destroyEntity(world, unqueued[index]);
  }
}

function hasLeft(world: World, entity: EntityId): boolean {
  const { Position, Velocity, Glyphs } = world.components;
  if (Velocity.y[entity] > 0) return Position.y[entity] >= world.rules.board.rows * CELL;
  return Position.x[entity] + Glyphs.width[entity] * CELL <= 0;
}
