import { type EntityId, removeEntity } from 'bitecs';
import { NOBODY, type World } from './world/world';

/** Links a node in as the newest. O(1). */
export function enqueue(world: World, queue: EntityId, node: EntityId): void {
  const { RowQueue, RowNode } = world.components;
  RowNode.next[node] = NOBODY;
  if (RowQueue.tail[queue] === NOBODY) RowQueue.head[queue] = node;
  else RowNode.next[RowQueue.tail[queue]] = node;
  RowQueue.tail[queue] = node;
  RowQueue.length[queue]++;
}

/** Unlinks and destroys the oldest node, if there is one. O(1). */
export function dropOldest(world: World, queue: EntityId): void {
  const oldest = world.components.RowQueue.head[queue];
  if (oldest !== NOBODY) dropAfter(world, queue, NOBODY, oldest);
}

/** Unlinks and destroys every node that `isDone` picks, wherever it stands, in one pass. */
export function dropWhere(world: World, queue: EntityId, isDone: (world: World, node: EntityId) => boolean): void {
  const { RowQueue, RowNode } = world.components;
  let previous = NOBODY;
  let node = RowQueue.head[queue];
  while (node !== NOBODY) {
    const next = RowNode.next[node];
    if (isDone(world, node)) dropAfter(world, queue, previous, node);
    else previous = node;
    node = next;
  }
}

/** Destroys an entity, and unlinks it first if a queue holds it. */
export function dropEntity(world: World, entity: EntityId): void {
  for (const queue of world.queries.queues) dropWhere(world, queue, (_, node) => node === entity);
  removeEntity(world, entity);
}

/** The nodes, oldest first. */
export function nodesOf(world: World, queue: EntityId): EntityId[] {
  const { RowQueue, RowNode } = world.components;
  const nodes: EntityId[] = [];
  for (let node = RowQueue.head[queue]; node !== NOBODY; node = RowNode.next[node]) nodes.push(node);
  return nodes;
}

function dropAfter(world: World, queue: EntityId, previous: EntityId, node: EntityId): void {
  const { RowQueue, RowNode } = world.components;
  if (previous === NOBODY) RowQueue.head[queue] = RowNode.next[node];
  else RowNode.next[previous] = RowNode.next[node];
  if (RowQueue.tail[queue] === node) RowQueue.tail[queue] = previous;
  RowNode.next[node] = NOBODY;
  RowQueue.length[queue]--;
  removeEntity(world, node);
}
