import { DAY_MS, dailySeed, dayOf } from '../../runs/setup/daily';
import { isSeeded } from '../../runs/setup/level';
import type { ModeName, SetupData } from '../../runs/setup/mode';

/** The day of the first release, which was daily number 1. */
const FIRST_DAY = '2026-12-25';
const MINUTE_MS = 60_000;
/** A daily that is begun before midnight may be finished this long after it. */
const OVERTIME_MS = 120 * MINUTE_MS;

type Played = Pick<SetupData, 'game' | 'mode' | 'level'>;

export function addDays(day: string, count: number): string {
  return dayOf(Date.parse(day) + count * DAY_MS);
}

/** The date of a moment by the player's own clock. */
export function localDayOf(timeMs: number): string {
  return dayOf(timeMs - new Date(timeMs).getTimezoneOffset() * MINUTE_MS);
}

function dailyNumber(day: string): number {
  return 1 + (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY_MS;
}

/** "Daily #12". A device whose clock is set before the first daily gets no number. */
export function dailyTitle(day: string): string {
  return dailyNumber(day) >= 1 ? `Daily #${dailyNumber(day)}` : 'Daily';
}

/** The mode that leads on a day. They take turns. */
export function featuredOn(day: string, seededModes: readonly ModeName[]): ModeName {
  const count = seededModes.length;
  return seededModes[(((dailyNumber(day) - 1) % count) + count) % count];
}

/** The day whose daily a level is, or null. A link holds only the seed, so this tries each day in turn. */
export function dayOfDaily(played: Played, nowMs: number): string | null {
  if (!isSeeded(played.level)) return null;
  // A friend's clock may be ahead of ours, and ours may be set before the first daily.
  const [latest, earliest] = [nowMs + DAY_MS, Math.min(nowMs, Date.parse(FIRST_DAY)) - 366 * DAY_MS];
  for (let timeMs = latest; timeMs >= earliest; timeMs -= DAY_MS) {
    if (isDailyOf(played, dayOf(timeMs))) return dayOf(timeMs);
  }
  return null;
}

/** The day that a run counts for in a streak: that of its daily, if it was played on the day. */
export function dayPlayed(run: Played & { readonly date: number }): string | undefined {
  if (!isSeeded(run.level)) return undefined;
  return [run.date, Math.max(0, run.date - OVERTIME_MS)].map(dayOf).find((day) => isDailyOf(run, day));
}

function isDailyOf(played: Played, day: string): boolean {
  return played.level.id === dailySeed(played, day);
}
