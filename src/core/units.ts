export const TICKS_PER_SECOND = 120;

/** One board cell in fixed point. The simulation holds integers only, so every engine agrees on it. */
export const CELL = 1 << 16;

export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}

export function cells(count: number): number {
  return Math.round(count * CELL);
}

/** Cells a second, as a fixed-point distance a tick. */
export function perSecond(cellCount: number): number {
  return Math.round((cellCount * CELL) / TICKS_PER_SECOND);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** `value` brought into the range from 0 up to `length`, for things that loop. Unlike `%`, it is never negative. */
export function wrap(value: number, length: number): number {
  return ((value % length) + length) % length;
}

/** A whole number that climbs in a straight line from `from` to `to` over `length`, and stays there. */
export function ramp(from: number, to: number, at: number, length: number): number {
  return from + Math.trunc(((to - from) * Math.min(at, length)) / length);
}

export interface Size {
  readonly columns: number;
  readonly rows: number;
}
