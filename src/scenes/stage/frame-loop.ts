/** The first frame after a sleep counts as an ordinary one, however long the sleep was. */
const WAKING_FRAME_MS = 1000 / 60;

export interface FrameListener {
  onFrame(timeMs: number, elapsedMs: number): void;
  /** How long frames should go on after the last call of `wake`. */
  stayAwakeMs(): number;
}

/** Asks the browser for frames until nothing has happened for a while, and then for none until it is woken. */
export class FrameLoop {
  isAsleep = true;
  private lastTimeMs: number | null = null;
  private idleMs = 0;

  constructor(private readonly listener: FrameListener) {}

  wake(): void {
    this.idleMs = 0;
    if (!this.isAsleep) return;
    this.isAsleep = false;
    this.lastTimeMs = null;
    requestAnimationFrame(this.frame);
  }

  private readonly frame = (timeMs: number): void => {
    const elapsedMs = this.lastTimeMs === null ? WAKING_FRAME_MS : timeMs - this.lastTimeMs;
    this.lastTimeMs = timeMs;
    this.idleMs += elapsedMs;
    this.listener.onFrame(timeMs, elapsedMs);
    this.isAsleep = this.idleMs > this.listener.stayAwakeMs();
    if (!this.isAsleep) requestAnimationFrame(this.frame);
  };
}
