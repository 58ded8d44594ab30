import { RunDriver } from './run-driver';
import { LONGEST_FRAME_MS, Ticker } from './ticker';

export type Phase = 'ready' | 'playing' | 'paused' | 'countdown' | 'over';

const COUNT_FROM = 3;
const COUNT_MS = 400;

/** Play in real time, by one person or by a party: its start, its pauses and their count-in. */
export abstract class LiveDriver extends RunDriver {
  phase: Phase = 'ready';
  private readonly ticker = new Ticker();
  private countMs = 0;

  /** In percent. It changes how many ticks run in a second, and nothing else. */
  abstract readonly speed: number;
  /** Plays one tick, and sets the phase to `over` if that was the last. */
  protected abstract tick(): void;
  /** Forgets the presses that were made while nothing was running. */
  protected abstract dropPresses(): void;

  get blend(): number {
    return this.phase === 'playing' ? this.ticker.blend : 1;
  }

  get isPaused(): boolean {
    return this.phase === 'paused' || this.phase === 'countdown';
  }

  /** The number that the count-in shows. */
  get count(): number {
    return Math.ceil(this.countMs / COUNT_MS);
  }

  start(): void {
    if (this.phase === 'ready') this.play();
  }

  countIn(): void {
    this.phase = 'countdown';
    this.countMs = COUNT_FROM * COUNT_MS;
  }

  pause(): void {
    if (this.phase === 'playing' || this.phase === 'countdown') this.phase = 'paused';
  }

  resume(): void {
    if (this.phase === 'paused') this.countIn();
  }

  advance(elapsedMs: number): void {
    if (this.phase === 'countdown') {
      this.countMs -= Math.min(elapsedMs, LONGEST_FRAME_MS);
      if (this.countMs <= 0) this.play();
    } else if (this.phase === 'playing') {
      const ticks = this.ticker.take(elapsedMs, this.speed / 100);
      for (let tick = 0; tick < ticks && this.phase === 'playing'; tick++) this.tick();
    }
  }

  private play(): void {
    this.phase = 'playing';
    this.countMs = 0;
    this.dropPresses();
  }
}
