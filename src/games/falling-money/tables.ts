import { type Size, seconds } from '../../core/units';
import type { Figures, MedalValues } from '../../runs/setup/ruleset';

export const MONEY = '$';
export const RUBBISH = '.';

/** The figures that both modes have. */
export interface MoneyTable {
  readonly board: Size;
  readonly sky: Size;
  /** A line is drawn sliding for this long before it arrives. */
  readonly slideTicks: number;
  readonly basket: Figures<'startColumn' | 'repeatDelayTicks' | 'repeatTicks'>;
  readonly medals: MedalValues;
}

export interface ClassicTable extends MoneyTable {
  readonly lineTicks: number;
  /** The lowest lines start with no rubbish above the basket. */
  readonly safeLines: number;
  readonly points: Figures<'start' | 'money' | 'rubbish' | 'win' | 'lose'>;
}

export interface RushTable extends MoneyTable {
  readonly rush: {
    readonly coinPoints: number;
    readonly topMultiplier: number;
    /** The generator's route is made of legs, each a string of coins that ends at a barrier. */
    readonly leg: Figures<'lines' | 'coins' | 'linesPerCoin'>;
    /** The route leaves this much spare time for every move. */
    readonly spareTicks: number;
    /**
     * A shift opens with a break of empty lines, which is time to cross the sky. Its quota is `quotaPercent` of what
     * the route banks. The last shift repeats for ever.
     */
    readonly shifts: readonly Figures<'breakLines' | 'lineTicks' | 'legs' | 'quotaPercent'>[];
  };
}

export interface PerkTable extends RushTable {
  /** Where the two crates appear on the board, and how long they take to fall a row. */
  readonly crates: { readonly columns: readonly [number, number] } & Figures<'row' | 'width' | 'rowTicks'>;
  /** What one level of a perk gives. */
  readonly perks: {
    readonly lid: Figures<'quotaPercent'>;
    readonly headStart: number;
    readonly streak: Figures<'gain' | 'quotaPercent'>;
    readonly jackpot: Figures<'load' | 'bonus'>;
  };
  /** Past the last listed shift, each shift adds this much to the quota for every perk held, so that a run ends. */
  readonly overtimePercent: number;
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
    leg: { lines: 24, coins: 10, linesPerCoin: 2 },
    spareTicks: seconds(0.1),
    shifts: [
      { breakLines: 4, lineTicks: 40, legs: 2, quotaPercent: 15 },
      { breakLines: 12, lineTicks: 36, legs: 3, quotaPercent: 20 },
      { breakLines: 12, lineTicks: 32, legs: 3, quotaPercent: 30 },
      { breakLines: 12, lineTicks: 29, legs: 4, quotaPercent: 40 },
      { breakLines: 12, lineTicks: 26, legs: 4, quotaPercent: 50 },
      { breakLines: 12, lineTicks: 24, legs: 5, quotaPercent: 65 },
      { breakLines: 12, lineTicks: 22, legs: 5, quotaPercent: 80 },
      { breakLines: 12, lineTicks: 20, legs: 6, quotaPercent: 90 },
    ],
  },
  medals: [2000, 5000, 15000, 30000],
};

/** A break lasts this long at any speed: time to read two crates, catch one, and get back to the middle. */
const CRATE_BREAK_TICKS = seconds(5.4);

export const RUSH_TABLE_2: PerkTable = {
  ...SKY_1,
  rush: {
    ...RUSH_TABLE_1.rush,
    shifts: RUSH_TABLE_1.rush.shifts.map((shift, index) =>
      index === 0 ? shift : { ...shift, breakLines: Math.ceil(CRATE_BREAK_TICKS / shift.lineTicks) },
    ),
  },
  crates: { columns: [2, 24], row: 3, width: 16, rowTicks: seconds(0.3) },
  perks: {
    lid: { quotaPercent: 25 },
    headStart: 2,
    streak: { gain: 2, quotaPercent: 25 },
    jackpot: { load: 700, bonus: 120 },
  },
  overtimePercent: 5,
  medals: [3000, 9000, 21000, 32000],
};
