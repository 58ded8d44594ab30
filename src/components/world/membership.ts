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

/**
 * Which entities a world has, and which components each of them has. It is read from bitECS's own bit masks,
 * so it holds whatever was added or removed, by whatever call.
 */
export class Membership {
  private readonly exists: Uint8Array;
  /** bitECS keeps one bit a component, in as many masks an entity as that takes. */
  private readonly masks: Int32Array[];

  constructor(world: World) {
    const { capacity } = world.columns;
    this.exists = new Uint8Array(capacity);
    this.masks = internalsOf(world).entityMasks.map(() => new Int32Array(capacity));
  }

  capture(world: World): void {
    const { entityIndex, entityMasks } = internalsOf(world);
    this.exists.fill(0);
    for (let index = 0; index < entityIndex.aliveCount; index++) {
      const entity = entityIndex.dense[index];
      this.exists[entity] = 1;
      for (let word = 0; word < entityMasks.length; word++) this.masks[word][entity] = entityMasks[word][entity];
    }
  }

  restore(world: World): void {
    this.restoreEntities(world);
    const { entityIndex, entityMasks } = internalsOf(world);
    for (let index = 0; index < entityIndex.aliveCount; index++) {
      const entity = entityIndex.dense[index];
      for (let word = 0; word < entityMasks.length; word++) {
        const changed = this.masks[word][entity] ^ entityMasks[word][entity];
        if (changed !== 0) this.restoreComponents(world, entity, word, changed);
      }
    }
    commitRemovals(world);
  }

  private restoreEntities(world: World): void {
    let missing = 0;
    for (let entity = 0; entity < this.exists.length; entity++) {
      const [isWanted, isThere] = [this.exists[entity] === 1, entityExists(world, entity)];
      if (isThere && !isWanted) removeEntity(world, entity);
      if (isWanted && !isThere) missing++;
    }
    // bitECS can't be asked for a particular id, so take ids until the wanted ones have come up.
    const unwanted: EntityId[] = [];
    while (missing > 0) {
      const entity = addEntity(world);
      if (this.exists[entity]) missing--;
      else unwanted.push(entity);
    }
    for (const entity of unwanted) removeEntity(world, entity);
  }

  private restoreComponents(world: World, entity: EntityId, word: number, changed: number): void {
    for (const { generationId, bitflag, ref } of internalsOf(world).componentMap.values()) {
      if (generationId !== word || (changed & bitflag) === 0) continue;
      if (this.masks[word][entity] & bitflag) addComponent(world, entity, ref);
      else removeComponent(world, entity, ref);
    }
  }
}

function internalsOf(world: object): WorldContext {
  return (world as { [$internal]: WorldContext })[$internal];
}
