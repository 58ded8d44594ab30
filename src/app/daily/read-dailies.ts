import { daysPlayed, runsOfDay } from '../../platform/storage/daily-runs';
import type { RunStore } from '../../platform/storage/run-store';
import { challengeId, type StoredChallenge } from '../../records/challenge/collection';
import { describeRun } from '../../records/challenge/wording';
import { addDays } from '../../records/daily/calendar';
import {
  bestMedal,
  longerStreak,
  scoredRunOf,
  sinceLastBreak,
  type Tries,
  triesOf,
  WEEK,
} from '../../records/daily/progress';
import type { Medal } from '../../records/medals';
import { dailySeed, dayOf } from '../../runs/setup/daily';
import { seedLevel } from '../../runs/setup/level';
import { type ModeInfo, type ModeName, type ModeSource, newestRules, type SetupData } from '../../runs/setup/mode';

/** One mode's daily of one day, and how it has gone. */
export interface Daily {
  readonly day: string;
  /** Under the newest rules that the player has played it by. */
  readonly setup: SetupData;
  readonly tries: Tries | null;
  readonly challenge: StoredChallenge | null;
}

export interface Week {
  /** Ending with today. */
  readonly days: readonly { readonly day: string; readonly wasPlayed: boolean; readonly medal: Medal | null }[];
  readonly streak: number;
}

export function unplayedDaily(modes: ModeSource, name: ModeName, day: string): Daily {
  const { game, mode } = name;
  const setup = { game, mode, rules: newestRules(modes.modeInfo(name)), level: seedLevel(dailySeed(name, day)) };
  return { day, setup, tries: null, challenge: null };
}

export async function readDaily(store: RunStore, name: ModeName, day: string): Promise<Daily> {
  const newest = unplayedDaily(store.modes, name, day).setup;
  // The runs come sorted by their version of the rules, so the last has the newest.
  const runs = await store.runsOnLevel(name, newest.level);
  const setup = { ...newest, rules: runs.at(-1)?.rules ?? newest.rules };
  const tries = triesOf(
    store.modes.modeInfo(setup),
    runs.filter(({ rules }) => rules === setup.rules),
  );
  return { day, setup, tries, challenge: await store.items.get('challenges', challengeId(newest)) };
}

/** Any of a day's dailies counts for it. */
export async function readWeek(store: RunStore, nowMs: number): Promise<Week> {
  const played = sinceLastBreak(await daysPlayed(store), dayOf(nowMs));
  const dailyRuns = await Promise.all(played.map((day) => runsOfDay(store, day)));
  const { today, runsByDay, length } = longerStreak(dailyRuns.flat(), nowMs);
  const days = lastWeek(today).map(async (day) => {
    const runs = runsByDay.get(day) ?? [];
    const withModes = await Promise.all(runs.map(async (run) => ({ run, mode: await store.modes.loadMode(run) })));
    return { day, wasPlayed: runs.length > 0, medal: bestMedal(withModes) };
  });
  return { days: await Promise.all(days), streak: length };
}

/** Ending with today. */
export function lastWeek(today: string): string[] {
  return Array.from({ length: WEEK }, (_, index) => addDays(today, index + 1 - WEEK));
}

/** "Your best: 12 walls · 3 tries". */
export function describeTries(info: ModeInfo, tries: Tries | null): string {
  if (!tries) return 'Not played yet';
  const count = tries.count === 1 ? '1 try' : `${tries.count} tries`;
  return `Your best: ${describeRun(info, scoredRunOf(tries.best))} · ${count}`;
}
