import type { SharedComponents } from '../../src/components/components';
import type { Query } from '../../src/components/queries';
import type { Columns } from '../../src/components/world/columns';
import type { World } from '../../src/components/world/world';
import type { HailTable } from './tables';

export function createComponents(columns: Columns) {
  return {
    /** A tag for the pickup. */
    Umbrella: {},
    /** The player has this only while under an umbrella. */
    Shelter: { ticksLeft: columns.number('ticks') },
  };
}

type Components = ReturnType<typeof createComponents>;

export function createQueries(all: Query, has: SharedComponents & Components) {
  return { sheltered: all(has.Shelter) };
}

export type HailWorld = World<
  Components,
  ReturnType<typeof createQueries>,
  HailTable & { readonly seed: number },
  'sheltered' | 'bounced'
>;
