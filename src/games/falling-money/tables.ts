import { seconds } from '../../core/units';

export const MONEY = '$';
export const RUBBISH = '.';

export const FALLING_MONEY = {
  board: { columns: 42, rows: 22 },
  sky: { columns: 40, rows: 20 },
  lineTicks: seconds(1 / 3),
  /** A line is drawn sliding for this long before it arrives. */
  slideTicks: seconds(0.08),
  /** The lowest lines start with no rubbish above the basket. */
  safeLines: 4,
  basket: { startColumn: 20, repeatDelayTicks: seconds(0.13), repeatTicks: seconds(1 / 20) },
  points: { start: 50, money: 10, rubbish: -15, win: 100, lose: 0 },
} as const;

export const RUSH = {
  coinPoints: 10,
  topMultiplier: 5,
  /** Empty lines that open a shift: time to cross the sky. The first shift has fewer. */
  breakLines: 12,
  firstBreakLines: 4,
  /** The generator's route is made of legs, each a string of coins that ends at a barrier. */
  leg: { lines: 24, coins: 10, linesPerCoin: 2 },
  /** The route leaves this much spare time for every move. */
  spareTicks: seconds(0.1),
  /** The quota is `quotaPercent` of what the route banks. The last shift repeats for ever. */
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
} as const;
