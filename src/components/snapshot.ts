import { addEntity, type EntityId, removeEntity } from 'bitecs';
import { attachParts, destroyEntity } from './entities';
import type { Outcome, World } from './world';

/**
 * A world's state at one tick, which any world of the same setup can take on.
 * bitECS's own snapshots renumber entities, and that would break the links of a RowQueue.
 */
export class Snapshot {
  private readonly numbers: Int32Array;
  private texts: string[][] = [];
  private parts: World['parts'] = [];
  private tick = 0;
  private score = 0;
  private outcome: Outcome = null;
  private entitiesMade = 0;

  constructor(world: World) {
    this.numbers = new Int32Array(world.columns.numbers.length);
    this.capture(world);
  }

  /** Overwrites this snapshot, which spares a search from allocating new ones. */
  capture(world: World): this {
    this.numbers.set(world.columns.numbers);
    this.texts = world.columns.texts.map((column) => column.slice());
    this.parts = world.parts.slice();
    this.tick = world.tick;
    this.score = world.score;
    this.outcome = world.outcome;
    this.entitiesMade = world.entitiesMade;
    return this;
  }

  restore(world: World): void {
    this.restoreEntities(world);
    world.columns.numbers.set(this.numbers);
    this.texts.forEach((saved, index) => {
      const column = world.columns.texts[index];
      for (let entity = 0; entity < saved.length; entity++) column[entity] = saved[entity];
    });
    world.tick = this.tick;
    world.score = this.score;
    world.outcome = this.outcome;
    world.entitiesMade = this.entitiesMade;
  }

  private restoreEntities(world: World): void {
    let missing = 0;
    for (let entity = 0; entity < this.parts.length; entity++) {
      const wanted = this.parts[entity];
      if (world.parts[entity] === wanted) continue;
      if (world.parts[entity]) destroyEntity(world, entity);
      if (wanted) missing++;
    }
    // bitECS can't be asked for a particular id: take ids until the wanted ones have come up.
    const unwanted: EntityId[] = [];
    while (missing > 0) {
      const entity = addEntity(world);
      const wanted = this.parts[entity];
      if (wanted) {
        attachParts(world, entity, wanted);
        missing--;
      } else {
        unwanted.push(entity);
      }
    }
    for (const entity of unwanted) removeEntity(world, entity);
  }
}
