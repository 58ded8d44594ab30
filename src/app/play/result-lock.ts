/** A result ignores presses for this long, so that one meant for the game can't dismiss it. */
const AFTER_END_MS = 650;
/** A tap this soon after the last is part of a rhythm. Holding height in Flappy Block takes one every 0.62 s. */
const AFTER_TAP_MS = 750;

/** Keeps a result up until the player has stopped tapping. One who already has can retry almost at once. */
export class ResultLock {
  private leftMs = 0;

  get isLocked(): boolean {
    return this.leftMs > 0;
  }

  /** For a tap in play, and for one that the lock has swallowed. */
  noteTap(): void {
    this.leftMs = AFTER_TAP_MS;
  }

  noteEnd(): void {
    this.leftMs = Math.max(this.leftMs, AFTER_END_MS);
  }

  advance(elapsedMs: number): void {
    this.leftMs -= elapsedMs;
  }
}
