import { IDLE } from '../../core/input';
import { type Membership, membershipOf, restoreMembership } from './membership';
import type { World } from './world';

/**
 * A world's state between two ticks, which any world of the same setup can take on, ids and all. It is plain data, so
 * it can be sent to a worker. bitECS's own snapshots renumber entities, and that would break the links of a RowQueue.
 */
export interface Snapshot extends Readonly<Pick<World, 'tick' | 'score' | 'outcome' | 'entitiesMade'>> {
  readonly membership: Membership;
  readonly numbers: Int32Array;
  readonly texts: readonly (readonly string[])[];
}

/** Takes over the memory of `spare`, a snapshot that is no longer needed. The pilot's search takes thousands. */
export function takeSnapshot(world: World, spare?: Snapshot): Snapshot {
  const { tick, score, outcome, entitiesMade, columns } = world;
  const numbers = spare?.numbers ?? new Int32Array(columns.numbers.length);
  numbers.set(columns.numbers);
  const texts = columns.texts.map((column) => column.slice());
  return { tick, score, outcome, entitiesMade, membership: membershipOf(world), numbers, texts };
}

export function restoreSnapshot(world: World, snapshot: Snapshot): void {
  restoreMembership(world, snapshot.membership);
  world.columns.numbers.set(snapshot.numbers);
  snapshot.texts.forEach((saved, index) => {
    const column = world.columns.texts[index];
    for (let entity = 0; entity < saved.length; entity++) column[entity] = saved[entity];
  });
  world.tick = snapshot.tick;
  world.score = snapshot.score;
  world.outcome = snapshot.outcome;
  world.entitiesMade = snapshot.entitiesMade;
  world.input = IDLE;
  world.contacts = [];
  world.events = [];
}
