import { type Size, seconds } from '../../core/units';
import type { MedalValues } from '../../runs/setup/ruleset';

export const MONEY = '$';
export const RUBBISH = '.';

/** The figures that both modes have. */
export interface MoneyTable {
  readonly board: Size;
  readonly sky: Size;
  /** A line is drawn sliding for this long before it arrives. */
  readonly slideTicks: number;
  readonly basket: { readonly startColumn: number; readonly repeatDelayTicks: number; readonly repeatTicks: number };
  readonly medals: MedalValues;
}

export interface ClassicTable extends MoneyTable {
  readonly lineTicks: number;
  /** The lowest lines start with no rubbish above the basket. */
  readonly safeLines: number;
  readonly points: Readonly<Record<'start' | 'money' | 'rubbish' | 'win' | 'lose', number>>;
}

export interface RushTable extends MoneyTable {
  readonly rush: {
    readonly coinPoints: number;
    readonly topMultiplier: number;
    /** Empty lines that open a shift: time to cross the sky. The first shift has fewer. */
    readonly breakLines: number;
    readonly firstBreakLines: number;
    /** The generator's route is made of legs, each a string of coins that ends at a barrier. */
    readonly leg: { readonly lines: number; readonly coins: number; readonly linesPerCoin: number };
    /** The route leaves this much spare time for every move. */
    readonly spareTicks: number;
    /** The quota is `quotaPercent` of what the route banks. The last shift repeats for ever. */
    readonly shifts: readonly { readonly lineTicks: number; readonly legs: number; readonly quotaPercent: number }[];
  };
}

const SKY_1 = {
  board: { columns: 42, rows: 22 },
  sky: { columns: 40, rows: 20 },
  slideTicks: seconds(0.08),
  basket: { startColumn: 20, repeatDelayTicks: seconds(0.13), repeatTicks: seconds(1 / 20) },
};

export const CLASSIC_TABLE_1: ClassicTable = {
  ...SKY_1,
  lineTicks: seconds(1 / 3),
  safeLines: 4,
  points: { start: 50, money: 10, rubbish: -15, win: 100, lose: 0 },
  medals: [40, 15, 5, -1],
};

export const RUSH_TABLE_1: RushTable = {
  ...SKY_1,
  rush: {
    coinPoints: 10,
    topMultiplier: 5,
    breakLines: 12,
    firstBreakLines: 4,
    leg: { lines: 24, coins: 10, linesPerCoin: 2 },
    spareTicks: seconds(0.1),
    shifts: [
      { lineTicks: 40, legs: 2, quotaPercent: 15 },
      { lineTicks: 36, legs: 3, quotaPercent: 20 },
      { lineTicks: 32, legs: 3, quotaPercent: 30 },
      { lineTicks: 29, legs: 4, quotaPercent: 40 },
      { lineTicks: 26, legs: 4, quotaPercent: 50 },
      { lineTicks: 24, legs: 5, quotaPercent: 65 },
      { lineTicks: 22, legs: 5, quotaPercent: 80 },
      { lineTicks: 20, legs: 6, quotaPercent: 90 },
    ],
  },
  medals: [2000, 5000, 15000, 30000],
};
