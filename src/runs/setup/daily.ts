import { hashText } from '../../core/hash';
import type { ModeName } from './mode';

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** The UTC date of a moment, such as "2026-12-25". */
export function dayOf(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, 10);
}

export function dailySeed({ game, mode }: ModeName, day: string): number {
  return hashText(`${game}/${mode}/${day}`);
}

export function msToNextDay(timeMs: number): number {
  return DAY_MS - (timeMs % DAY_MS);
}
