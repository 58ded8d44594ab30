import { wrap } from '../../core/units';
import { DAY_MS, dayOf, MINUTE_MS } from '../../runs/setup/daily';
import { isSameMode, type ModeInfo, type ModeQuery } from '../../runs/setup/mode';

/** The day of the first release, which was daily number 1. */
export const FIRST_DAY = '2026-12-25';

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

/** A mode that has a daily. */
export interface DailyMode extends ModeQuery, Pick<ModeInfo, 'takesDailyTurn'> {}

/** The modes are featured in turn. One that was added later replaces another from a date, so no earlier day changes. */
export function featuredOn(day: string, modes: readonly DailyMode[]): DailyMode {
  const turns = modes.filter(({ takesDailyTurn }) => !takesDailyTurn);
  const due = turns[wrap(dailyNumber(day) - 1, turns.length)];
  const successor = modes.find(({ takesDailyTurn: turn }) => turn && turn.from <= day && isSameMode(turn.of, due));
  return successor ?? due;
}
