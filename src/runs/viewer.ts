import { clamp } from '../core/units';
import type { Recording } from './run';
import { type Rival, RunDriver } from './run-driver';
import { Ticker } from './ticker';
import { Timeline } from './timeline';

export const VIEWING_RATES: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];

export interface ViewingPlan {
  readonly recording: Recording;
  /** The recording's, if it has been played before. */
  readonly timeline?: Timeline;
  readonly rivals?: readonly Rival[];
  readonly fromTick?: number;
}

/** Plays a recording back, at any rate and from any moment. */
export class Viewer extends RunDriver {
  readonly firstTick: number;
  override celebrates = false;
  rate = 1;
  private paused = false;
  private readonly ticker = new Ticker();
  readonly timeline: Timeline;

  constructor(readonly plan: ViewingPlan) {
    const { recording, rivals, fromTick = 0, timeline = new Timeline() } = plan;
    super(timeline.replay(recording, fromTick), rivals);
    this.timeline = timeline;
    this.firstTick = this.run.world.tick;
  }

  get lastTick(): number {
    return this.plan.recording.inputs.length;
  }

  get isAtEnd(): boolean {
    return this.run.isOver || this.run.world.tick >= this.lastTick;
  }

  get isPaused(): boolean {
    return this.paused && !this.isAtEnd;
  }

  get blend(): number {
    return this.paused || this.isAtEnd ? 1 : this.ticker.blend;
  }

  pause(): void {
    this.paused = true;
  }

  /** At the end, plays again. */
  togglePause(): void {
    this.paused = !this.paused && !this.isAtEnd;
    if (this.isAtEnd) this.seek(this.firstTick);
  }

  stepWhilePaused(): void {
    if (this.isPaused) this.tick();
  }

  seek(tick: number): void {
    const target = clamp(Math.round(tick), this.firstTick, this.lastTick);
    this.timeline.seek(this.run, this.plan.recording.inputs, target);
    for (const { timeline, run, recording } of this.ghosts) timeline.seek(run, recording.inputs, this.run.world.tick);
    // What happened before the seek makes no sound after it.
    this.takeEvents();
  }

  advance(elapsedMs: number): void {
    if (this.paused) return;
    const ticks = this.ticker.take(elapsedMs, this.rate);
    for (let tick = 0; tick < ticks && !this.isAtEnd; tick++) this.tick();
  }

  private tick(): void {
    this.step(this.plan.recording.inputs[this.run.world.tick]);
    this.timeline.follow(this.run.world);
  }
}
