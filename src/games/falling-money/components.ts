import type { SharedComponents } from '../../components/components';
import type { Query } from '../../components/queries';
import type { Columns } from '../../components/world/columns';
import type { World } from '../../components/world/world';
import type { Timetable } from './shift-plans';
import type { ClassicTable, MoneyTable, RushTable } from './tables';

export function createComponents(columns: Columns) {
  return {
    /** Points that don't count until they are banked. */
    Load: { amount: columns.number() },
    /** The shift being worked, and the score at its start. */
    Shift: { number: columns.number(), startScore: columns.number() },
  };
}

type Components = ReturnType<typeof createComponents>;

export function createQueries(all: Query, has: SharedComponents & Components) {
  return {
    carriers: all(has.Load, has.Steering),
    workers: all(has.Shift),
  };
}

type MoneyEvent = 'caught' | 'stung' | 'banked' | 'spilled' | 'shift-started';

export type MoneyWorld<Table extends MoneyTable = MoneyTable> = World<
  Components,
  ReturnType<typeof createQueries>,
  Table & { readonly seed: number },
  MoneyEvent
>;
export type ClassicWorld = MoneyWorld<ClassicTable>;
export type RushWorld = MoneyWorld<RushTable & { readonly timetable: Timetable }>;

export function isRush(world: MoneyWorld): world is RushWorld {
  return 'rush' in world.table;
}
