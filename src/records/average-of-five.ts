import { overParTenths } from './ranking';
import type { StoredRun } from './stored-run';

const COUNT = 5;

/** All in tenths of a second over par, with Infinity for a loss. */
export interface Series {
  /** Up to five, oldest first. `isDropped` marks the best and the worst of a full five. */
  readonly latest: readonly { readonly over: number; readonly isDropped: boolean }[];
  /** Null until there are five, and Infinity if two of them were lost. */
  readonly average: number | null;
  /** The best average of any five in a row, leaving out the latest five. Infinity if there is none. */
  readonly bestBefore: number;
}

/**
 * A player's form, as speedcubers measure it: the mean of five in a row, without their best and their worst.
 * `runs` are oldest first. Only the first try on a level counts, since one that is known is easier.
 */
export function seriesOf(runs: readonly StoredRun[]): Series {
  const firstTries = new Map<unknown, StoredRun>();
  for (const run of runs) if (!firstTries.has(run.level.id)) firstTries.set(run.level.id, run);
  const times = [...firstTries.values()]
    .filter((run) => run.par > 0 || run.result.outcome !== 'won')
    .map(overParTenths);
  const averages = times.slice(COUNT - 1).map((_, first) => averageOf(times.slice(first, first + COUNT)));

  const latest = times.slice(-COUNT);
  const dropped =
    latest.length < COUNT ? [] : [latest.indexOf(Math.min(...latest)), latest.lastIndexOf(Math.max(...latest))];
  return {
    latest: latest.map((over, index) => ({ over, isDropped: dropped.includes(index) })),
    average: averages.pop() ?? null,
    bestBefore: averages.reduce((best, average) => Math.min(best, average), Number.POSITIVE_INFINITY),
  };
}

/** Rounded as it is shown, so that what looks like a tie is one. */
function averageOf(five: number[]): number {
  // Infinity less Infinity is NaN, which `sort` takes for a tie.
  const [, a, b, c] = five.sort((one, other) => one - other);
  return Math.round((a + b + c) / 3);
}
