// The one file that uses bitECS's `$internal`, which is why its version is pinned. A snapshot must bring entities
// back under their old ids, or the links of a RowQueue would break, and bitECS has no call that asks for an id. Its
// bit masks also say which components changed, which spares the pilot's search a test of each one on each entity.
import {
  $internal,
  addComponent,
  addEntity,
  commitRemovals,
  type EntityId,
  entityExists,
  removeComponent,
  removeEntity,
  type WorldContext,
} from 'bitecs';
import type { World } from './world';

/** Which entities a world has, which components each of them has, and which ids it will hand out next. */
export interface Membership {
  /** The living ids come first in `dense`, and then the free ones. `sparse` has each id's index in it. */
  readonly ids: Pick<WorldContext['entityIndex'], 'aliveCount' | 'dense' | 'sparse' | 'maxId'>;
  /** One bit a component, in as many masks an entity as that takes. */
  readonly masks: readonly (readonly number[])[];
}

export function membershipOf(world: World): Membership {
  const { entityIndex, entityMasks } = internalsOf(world);
  return { ids: copyOf(entityIndex), masks: entityMasks.map((masks) => masks.slice()) };
}

export function restoreMembership(world: World, { ids, masks }: Membership): void {
  const { entityIndex, entityMasks } = internalsOf(world);
  for (const entity of livingOf(entityIndex)) {
    if (!(ids.sparse[entity] < ids.aliveCount)) removeEntity(world, entity);
  }
  for (const entity of livingOf(ids)) {
    if (!entityExists(world, entity)) {
      // The first free id is the one that `addEntity` takes.
      entityIndex.dense[entityIndex.aliveCount] = entity;
      addEntity(world);
    }
    for (let word = 0; word < masks.length; word++) {
      const changed = masks[word][entity] ^ entityMasks[word][entity];
      if (changed !== 0) toggleComponents(world, entity, word, changed);
    }
  }
  Object.assign(entityIndex, copyOf(ids));
  commitRemovals(world);
}

function toggleComponents(world: World, entity: EntityId, word: number, bits: number): void {
  const { componentMap, entityMasks } = internalsOf(world);
  for (const { generationId, bitflag, ref } of componentMap.values()) {
    if (generationId !== word || (bits & bitflag) === 0) continue;
    if (entityMasks[word][entity] & bitflag) removeComponent(world, entity, ref);
    else addComponent(world, entity, ref);
  }
}

function livingOf({ dense, aliveCount }: Membership['ids']): EntityId[] {
  return dense.slice(0, aliveCount);
}

function copyOf({ aliveCount, dense, sparse, maxId }: Membership['ids']): Membership['ids'] {
  return { aliveCount, dense: dense.slice(), sparse: sparse.slice(), maxId };
}

function internalsOf(world: object): WorldContext {
  return (world as { [$internal]: WorldContext })[$internal];
}
