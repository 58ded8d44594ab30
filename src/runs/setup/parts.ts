import type { World } from '../../components/world/world';

/** How a mode's seeded levels divide into parts that can be practised. They are counted from 1. */
export interface Parts<Own extends World = World> {
  /** What one is called at the start of a line, such as "Shift". */
  readonly noun: string;
  /** The figure of a run that says how far it has come. */
  readonly measure: 'ticks' | 'score';
  /** On the way to any part up to this one, the pilot takes pickups as a player would. */
  readonly greedyUpTo?: number;
  /** That figure where a part begins. Infinity if there is no such part. */
  startOf(table: Own['table'], number: number): number;
  /** A few words that tell a part from the others. */
  describe(table: Own['table'], number: number): string;
  /** False at a moment that would confuse a player who has just arrived. */
  isCalm?(world: Own): boolean;
}

/** The part that a run is in, or ended in. */
export function partAt(parts: Parts, table: World['table'], run: Readonly<Record<Parts['measure'], number>>): number {
  let number = 1;
  while (parts.startOf(table, number + 1) <= run[parts.measure]) number++;
  return number;
}
