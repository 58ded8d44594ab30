import type { SharedComponents } from '../../components/components';
import type { Query } from '../../components/queries';
import type { Columns } from '../../components/world/columns';
import type { World } from '../../components/world/world';
import type { Timetable } from './shift-plans';
import type { ClassicTable, MoneyTable, PerkTable, RushTable } from './tables';

export function createComponents(columns: Columns) {
  return {
    /** Points that don't count until they are banked. */
    Load: { amount: columns.number() },
    /** The shift being worked, and the score at its start. */
    Shift: { number: columns.number(), startScore: columns.number() },
    /** It holds a perk, by its index in PERKS. */
    Crate: { perk: columns.number() },

    // The perks. `level` is how many crates of one have been caught.
    /** The basket is a column wider. */
    Wide: { level: columns.number() },
    /** A spill is forgiven in every load. `used` counts those of this one. */
    Lid: { level: columns.number(), used: columns.number() },
    /** Rubbish that lands beside the basket pays. */
    Daredevil: { level: columns.number() },
    /** The multiplier starts higher. */
    HeadStart: { level: columns.number() },
    /** The multiplier climbs higher, and so does the quota. */
    Streak: { level: columns.number() },
    /** A big load wins a bonus, and a small one pays half. */
    Jackpot: { level: columns.number() },
  };
}

type Components = ReturnType<typeof createComponents>;

export function createQueries(all: Query, has: SharedComponents & Components) {
  return {
    withLoad: all(has.Load, has.Steering),
    withShift: all(has.Shift),
    crates: all(has.Crate),
    withLid: all(has.Lid),
    withDaredevil: all(has.Daredevil),
    withHeadStart: all(has.HeadStart),
    withJackpot: all(has.Jackpot),
  };
}

type MoneyEvent = 'caught' | 'stung' | 'banked' | 'spilled' | 'shift-started' | PerkEvent;
type PerkEvent = 'crates-missed' | 'perk-taken' | 'forgiven' | 'dared' | 'jackpot' | 'docked';

export type MoneyWorld<Table extends MoneyTable = MoneyTable> = World<
  Components,
  ReturnType<typeof createQueries>,
  Table & { readonly seed: number },
  MoneyEvent
>;
export type ClassicWorld = MoneyWorld<ClassicTable>;
export type RushWorld<Table extends RushTable = RushTable> = MoneyWorld<Table & { readonly timetable: Timetable }>;
export type PerkWorld = RushWorld<PerkTable>;

export function isRush(world: MoneyWorld): world is RushWorld {
  return 'rush' in world.table;
}

export function hasCrates(world: MoneyWorld): world is PerkWorld {
  return 'crates' in world.table;
}
