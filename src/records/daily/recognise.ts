import { DAY_MS, dailySeed, dayOf } from '../../runs/setup/daily';
import { isSeeded } from '../../runs/setup/level';
import type { SetupData } from '../../runs/setup/mode';
import { FIRST_DAY } from './calendar';

/** A daily that is begun before the next one comes may be finished this long after. */
const OVERTIME_MS = 2 * 60 * 60 * 1000;

type Played = Pick<SetupData, 'game' | 'mode' | 'level'>;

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
