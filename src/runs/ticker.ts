import { TICKS_PER_SECOND } from '../core/units';

/** A slow frame simulates this much and drops the rest, so the game doesn't jump ahead after a stall. */
export const LONGEST_FRAME_MS = 100;

/** Turns frames of any length into whole ticks, and carries the remainder. */
export class Ticker {
  /** How far the picture is between the last tick and the next, from 0 to 1. */
  blend = 0;

  /** `rate` is 1 at full speed. */
  take(elapsedMs: number, rate: number): number {
    const due = this.blend + (Math.min(elapsedMs, LONGEST_FRAME_MS) * rate * TICKS_PER_SECOND) / 1000;
    const ticks = Math.floor(due);
    this.blend = due - ticks;
    return ticks;
  }
}
