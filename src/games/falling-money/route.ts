import type { Random } from '../../core/random';
import { clamp } from '../../core/units';
import { FALLING_MONEY, RUSH } from './rules';

const { sky, basket } = FALLING_MONEY;
const { leg } = RUSH;
const LAST_COLUMN = sky.columns - 1;
/** The lines after a leg's last coin, less the one on which the basket must be at the barrier. */
const BANKING_LINES = leg.lines - leg.coins * leg.linesPerCoin;

/** The route on one line: the columns that the basket sweeps there, and the coin that it catches. */
export interface RouteLine {
  readonly from: number;
  readonly to: number;
  readonly coin: boolean;
}

/** One leg of the route: out into the sky along a string of coins, and on to a barrier. */
export function layLeg(random: Random, start: number, lineTicks: number): RouteLine[] {
  const stride = Math.min(4, reach(leg.linesPerCoin * lineTicks));
  const lastDash = reach(BANKING_LINES * lineTicks);
  const coinsFrom = (barrier: number): number => Math.ceil((Math.abs(barrier - start) - lastDash) / stride);
  const barrier = random.pick([0, LAST_COLUMN].filter((side) => coinsFrom(side) <= leg.coins));
  const turn = random.between(12, LAST_COLUMN - 12);

  const lines: RouteLine[] = [];
  let column = start;
  const moveTo = (target: number, lineCount: number, coin: boolean): void => {
    for (let line = 1; line <= lineCount; line++)
      lines.push({ from: column, to: target, coin: coin && line === lineCount });
    column = target;
  };
  for (let coinsLeft = leg.coins - 1; coinsLeft >= 0; coinsLeft--) {
    const wish = column + clamp(turn + random.between(-5, 5) - column, -stride, stride);
    const leash = lastDash + coinsLeft * stride;
    // A coin beside a barrier would be banked at once, and break the string.
    moveTo(clamp(clamp(wish, barrier - leash, barrier + leash), 1, LAST_COLUMN - 1), leg.linesPerCoin, true);
  }
  moveTo(barrier, BANKING_LINES, false);
  return lines;
}

/** How many columns a held key covers in a time, with some to spare. */
function reach(ticks: number): number {
  return 1 + Math.max(0, Math.floor((ticks - RUSH.spareTicks - basket.repeatDelayTicks) / basket.repeatTicks));
}
