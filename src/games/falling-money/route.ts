import type { Random } from '../../core/random';
import { clamp } from '../../core/units';
import type { RushTable } from './tables';

/** The route on one line: the columns that the basket sweeps there, and the coin that it catches. */
export interface RouteLine {
  readonly from: number;
  readonly to: number;
  readonly coin: boolean;
}

/** One leg of the route: out into the sky along a string of coins, and on to a barrier. */
export function layLeg(table: RushTable, random: Random, start: number, lineTicks: number): RouteLine[] {
  const { leg } = table.rush;
  const lastColumn = table.sky.columns - 1;
  // The lines after the last coin, in which the basket runs to the barrier.
  const bankingLines = leg.lines - leg.coins * leg.linesPerCoin;
  const stride = Math.min(4, reach(table, leg.linesPerCoin * lineTicks));
  const lastDash = reach(table, bankingLines * lineTicks);
  const coinsFrom = (barrier: number): number => Math.ceil((Math.abs(barrier - start) - lastDash) / stride);
  const barrier = random.pick([0, lastColumn].filter((side) => coinsFrom(side) <= leg.coins));
  const turn = random.between(12, lastColumn - 12);

  const lines: RouteLine[] = [];
  let column = start;
  const moveTo = (target: number, lineCount: number, coin: boolean): void => {
    for (let line = 1; line <= lineCount; line++)
      lines.push({ from: column, to: target, coin: coin && line === lineCount });
    column = target;
  };
  for (let coinsLeft = leg.coins - 1; coinsLeft >= 0; coinsLeft--) {
    const wish = column + clamp(turn + random.between(-5, 5) - column, -stride, stride);
    const mostFromBarrier = lastDash + coinsLeft * stride;
    // A coin beside a barrier would be banked at once, and break the string.
    moveTo(
      clamp(clamp(wish, barrier - mostFromBarrier, barrier + mostFromBarrier), 1, lastColumn - 1),
      leg.linesPerCoin,
      true,
    );
  }
  moveTo(barrier, bankingLines, false);
  return lines;
}

/** How many columns a held key covers in a time, with some to spare. */
function reach({ rush, basket }: RushTable, ticks: number): number {
  return 1 + Math.max(0, Math.floor((ticks - rush.spareTicks - basket.repeatDelayTicks) / basket.repeatTicks));
}
