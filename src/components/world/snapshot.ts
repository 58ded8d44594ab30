import { Membership } from './membership';
import type { Outcome, World } from './world';

/**
 * A world's state at one tick, which any world of the same setup can take on.
 * bitECS's own snapshots renumber entities, and that would break the links of a RowQueue.
 */
export class Snapshot {
  private readonly membership: Membership;
  private readonly numbers: Int32Array;
  private texts: string[][] = [];
  private tick = 0;
  private score = 0;
  private outcome: Outcome = null;
  private entitiesMade = 0;

  constructor(world: World) {
    this.membership = new Membership(world);
    this.numbers = new Int32Array(world.columns.numbers.length);
    this.capture(world);
  }

  /** Overwrites this snapshot, which spares a search from allocating new ones. */
  capture(world: World): this {
    this.membership.capture(world);
    this.numbers.set(world.columns.numbers);
    this.texts = world.columns.texts.map((column) => column.slice());
    this.tick = world.tick;
    this.score = world.score;
    this.outcome = world.outcome;
    this.entitiesMade = world.entitiesMade;
    return this;
  }

  restore(world: World): void {
    this.membership.restore(world);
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
}
