import type { EntityId, QueryResult } from 'bitecs';
import { dropWhere } from '../components/row-queue';
import { destroyEntity } from '../components/world/entities';
import type { World } from '../components/world/world';
import { CELL } from '../core/units';

/** Removes whatever has left the board for good. */
export function cull(world: World): void {
  const { queues, loose, drawn } = world.queries;
  if (!isAnyGone(world, drawn)) return;
  for (const queue of queues) dropWhere(world, queue, hasLeft);
  for (let index = loose.length - 1; index >= 0; index--) {
    if (hasLeft(world, loose[index])) destroyEntity(world, loose[index]);
  }
}

/** A quick look that errs toward yes. On most ticks nothing is past the bottom or the left edge. */
function isAnyGone(world: World, entities: QueryResult): boolean {
  const { lastX, lastY } = world.components.Position;
  const { width } = world.components.Glyphs;
  const bottom = world.config.board.rows * CELL;
  for (let index = 0; index < entities.length; index++) {
    const entity = entities[index];
    if (lastY[entity] >= bottom || lastX[entity] + width[entity] * CELL <= 0) return true;
  }
  return false;
}

/** Judged by where it stood a tick ago, so that its last move can still be touched and drawn. */
function hasLeft(world: World, entity: EntityId): boolean {
  const { Position, Velocity, Glyphs } = world.components;
  if (Velocity.y[entity] > 0) return Position.lastY[entity] >= world.config.board.rows * CELL;
  return Position.lastX[entity] + Glyphs.width[entity] * CELL <= 0;
}
