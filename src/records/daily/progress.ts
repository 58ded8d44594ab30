import { getOrMake } from '../../core/maps';
import { dayOf } from '../../runs/setup/daily';
import type { Mode, ModeInfo } from '../../runs/setup/mode';
import { compareRuns, type ScoredRun } from '../challenge/leaderboard';
import { MEDALS, type Medal, medalOf } from '../medals';
import { isRanked } from '../ranking';
import type { StoredRun } from '../stored-run';
import { addDays, localDayOf } from './calendar';
import { dayPlayed } from './recognise';

export const WEEK = 7;

/** A player's tries on one level. */
export interface Tries {
  readonly count: number;
  readonly best: StoredRun;
  /** Which try the best was, from 1. */
  readonly bestTry: number;
}

export function scoredRunOf(run: StoredRun): ScoredRun {
  return { speed: run.speed, practice: !isRanked(run), result: run.result };
}

/** The best is judged as in a challenge, and of equal runs it is the first. Null if there are no runs. */
export function triesOf(info: ModeInfo, runs: readonly StoredRun[]): Tries | null {
  const inOrder = [...runs].sort((a, b) => a.date - b.date);
  const [best] = [...inOrder].sort((a, b) => compareRuns(info, scoredRunOf(a), scoredRunOf(b)));
  return best ? { count: runs.length, best, bestTry: 1 + inOrder.indexOf(best) } : null;
}

/**
 * The days played, counting back from today until a second day is missed within a week of another.
 * Today is never a miss, since it isn't over.
 */
export function streakOf(daysPlayed: ReadonlySet<string>, today: string): number {
  let streak = Number(daysPlayed.has(today));
  let lastMiss = Number.NEGATIVE_INFINITY;
  for (let daysAgo = 1; ; daysAgo++) {
    if (daysPlayed.has(addDays(today, -daysAgo))) streak++;
    else if (daysAgo - lastMiss >= WEEK) lastMiss = daysAgo;
    else return streak;
  }
}

/** Daily runs by the day that they count for. */
export interface Streak {
  readonly today: string;
  readonly runsByDay: ReadonlyMap<string, readonly StoredRun[]>;
  readonly length: number;
}

/**
 * Counts the days by the player's own clock, since dailies change in the middle of some players' evenings. One who plays
 * on both sides of their own midnight does better by the dailies' dates, so the longer count stands.
 */
export function longerStreak(dailyRuns: readonly StoredRun[], nowMs: number): Streak {
  const countBy = (today: string, dayOfRun: (run: StoredRun) => string | undefined): Streak => {
    const runsByDay = new Map<string, StoredRun[]>();
    for (const run of dailyRuns) {
      const day = dayOfRun(run);
      if (day) getOrMake(runsByDay, day, () => []).push(run);
    }
    return { today, runsByDay, length: streakOf(new Set(runsByDay.keys()), today) };
  };
  const local = countBy(localDayOf(nowMs), ({ date }) => localDayOf(date));
  const worldwide = countBy(dayOf(nowMs), dayPlayed);
  return worldwide.length > local.length ? worldwide : local;
}

/** The days played since the last week without any, which no streak survives. Latest first. */
export function sinceLastBreak(daysPlayed: ReadonlySet<string>, today: string): string[] {
  const days = [...daysPlayed].sort().reverse();
  const end = days.findIndex((day, index) => addDays(day, WEEK) < (days[index - 1] ?? today));
  return end < 0 ? days : days.slice(0, end);
}

/** The best medal that any of the runs earned. Each comes with the version of the mode that it was played in. */
export function bestMedal(played: readonly { readonly run: StoredRun; readonly mode: Mode }[]): Medal | null {
  const earned = played.map(({ run, mode }) => medalOf(mode, run));
  return MEDALS.filter((medal) => earned.includes(medal)).at(-1) ?? null;
}
