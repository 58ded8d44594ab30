import { counted, formatTime, tenthsOf } from '../core/format';
import { type ModeName, modeInfo } from '../games/catalog';
import type { StoredRun } from './stored-run';

export const PAGE_SIZE = 8;

/** The runs that are ranked together. Each speed, course and room has a board of its own. */
export interface Board extends ModeName {
  readonly speed: number;
  readonly courseId: string | null;
  readonly room: number | null;
}

/** As much of a run as decides its place. */
export type Standing = Pick<StoredRun, 'game' | 'mode' | 'result' | 'par'>;

/** What a run is judged by, the weightiest first. Lower is better, as an index sorts. */
export function demerits(run: Standing): number[] {
  const { outcome, score, stars } = run.result;
  const hasWon = outcome === 'won';
  switch (modeInfo(run).measure) {
    case 'par':
      return hasWon ? [0, overParTenths(run)] : [1, 0];
    case 'stars':
      return [hasWon ? 0 : 1, -starCount(stars), -score];
    case 'score':
      return [-score];
  }
}

/** A tie beats nothing. */
export function beats(a: Standing, b: Standing): boolean {
  const theirs = demerits(b);
  const differences = demerits(a).map((demerit, index) => demerit - theirs[index]);
  return (differences.find((difference) => difference !== 0) ?? 0) < 0;
}

/** Each time is rounded first, so that the figures on the screen add up. Infinity for a loss. */
export function overParTenths({ result, par }: Standing): number {
  return result.outcome === 'won' ? tenthsOf(result.ticks) - tenthsOf(par) : Number.POSITIVE_INFINITY;
}

export function starCount(stars: number): number {
  return stars.toString(2).replaceAll('0', '').length;
}

/** Over all rooms, given each room's bits. */
export function starTotal(starsByRoom: readonly number[]): number {
  return starsByRoom.reduce((sum, stars) => sum + starCount(stars), 0);
}

export function isRanked({ origin }: StoredRun): boolean {
  return origin !== 'practice';
}

/** A seed that was chosen can be learnt by heart. Courses and rooms are there to be learnt. */
export function setsRecord(run: StoredRun): boolean {
  return run.courseId === null && run.room === null ? run.origin === 'fresh' : isRanked(run);
}

/** "1,240 m", "12 walls", "6.3 s (par +1.2)" or "2 stars". */
export function describeResult(run: Standing): string {
  const { measure, unit } = modeInfo(run);
  const { outcome, score, stars } = run.result;
  if (measure === 'par') return describeTime(run);
  if (measure === 'stars' && outcome === 'won') return counted(starCount(stars), 'star');
  return unit === 'metre' ? `${score.toLocaleString('en-US')} m` : counted(score, unit);
}

function describeTime(run: Standing): string {
  const time = formatTime(run.result.ticks);
  if (run.result.outcome !== 'won') return `${run.result.outcome === 'lost' ? 'Lost' : 'Stopped'} after ${time}`;
  if (run.par === 0) return time;
  const over = overParTenths(run);
  return over === 0 ? `${time} (par)` : `${time} (par ${over > 0 ? '+' : ''}${(over / 10).toFixed(1)})`;
}
