import type { EntityId } from 'bitecs';
import { dropOldest } from '../components/row-queue';
import { NOBODY, type World } from '../components/world/world';
import { CELL, clamp } from '../core/units';

/** Moves everything: by gravity, by its speed, or a row down when a line has been added above it. */
export function fall(world: World): void {
  const { Position, Velocity, RowQueue, Stacked } = world.components;
  for (const entity of world.queries.withGravity) pull(world, entity);
  for (const entity of world.queries.moving) {
    Position.x[entity] += Velocity.x[entity];
    Position.y[entity] += Velocity.y[entity];
  }
  for (const queue of world.queries.stacks) {
    if (RowQueue.length[queue] > Stacked.rows[queue]) settle(world, queue);
  }
}

/** A stack falls because a line was added at the top: the lowest goes, and the rest close up. */
export function settle(world: World, queue: EntityId): void {
  const { Position, RowQueue, RowNode, Stacked } = world.components;
  while (RowQueue.length[queue] > Stacked.rows[queue]) dropOldest(world, queue);
  let row = Stacked.bottomRow[queue];
  for (let node = RowQueue.head[queue]; node !== NOBODY; node = RowNode.next[node]) {
    Position.y[node] = row-- * CELL;
    Position.lastY[node] = Position.y[node];
  }
}

function pull(world: World, entity: EntityId): void {
  const { Velocity, Gravity } = world.components;
  if (Gravity.floatTicks[entity] > 0) {
    Gravity.floatTicks[entity]--;
    return;
  }
  const fastest = Gravity.fastestFall[entity];
  const speed = Velocity.y[entity] + Gravity.direction[entity] * Gravity.pull[entity];
  Velocity.y[entity] = clamp(speed, -fastest, fastest);
}
