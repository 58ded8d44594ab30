import type { InputLatch } from './input/input-latch';
import { type Rival, RunDriver } from './run-driver';
import type { Setup } from './setup/mode';
import { LONGEST_FRAME_MS, Ticker } from './ticker';
import { Timeline } from './timeline';

export type Phase = 'ready' | 'playing' | 'paused' | 'countdown' | 'over';

const COUNT_FROM = 3;
const COUNT_MS = 400;

export interface SessionPlan {
  readonly setup: Setup;
  /** In percent. It changes how many ticks run in a second, and nothing else. */
  readonly speed: number;
  readonly rivals?: readonly Rival[];
  /** Inputs already played, after which the player takes over. */
  readonly playedInputs?: Uint8Array;
  /** Kept up as the run goes on, and used to reach the end of `playedInputs`. */
  readonly timeline?: Timeline;
}

/** A run played live, from its ready screen to its end. */
export class Session extends RunDriver {
  phase: Phase = 'ready';
  readonly timeline: Timeline;
  private readonly ticker = new Ticker();
  private countMs = 0;

  constructor(
    readonly plan: SessionPlan,
    private readonly latch: InputLatch,
  ) {
    const { setup, playedInputs = new Uint8Array(), rivals, timeline = new Timeline() } = plan;
    super(timeline.replay({ setup, inputs: playedInputs }), rivals);
    this.timeline = timeline;
    this.celebrates = !plan.playedInputs;
    if (this.run.isOver) this.phase = 'over';
    else if (plan.playedInputs) this.countIn();
  }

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

  pause(): void {
    if (this.phase === 'playing' || this.phase === 'countdown') this.phase = 'paused';
  }

  resume(): void {
    if (this.phase === 'paused') this.countIn();
  }

  /** For the debug overlay. */
  stepWhilePaused(): void {
    if (this.phase !== 'paused') return;
    this.celebrates = false;
    this.tick();
  }

  advance(elapsedMs: number): void {
    if (this.phase === 'countdown') {
      this.countMs -= Math.min(elapsedMs, LONGEST_FRAME_MS);
      if (this.countMs <= 0) this.play();
    } else if (this.phase === 'playing') {
      const ticks = this.ticker.take(elapsedMs, this.plan.speed / 100);
      for (let tick = 0; tick < ticks && !this.run.isOver; tick++) this.tick();
    }
  }

  private countIn(): void {
    this.phase = 'countdown';
    this.countMs = COUNT_FROM * COUNT_MS;
  }

  private play(): void {
    this.phase = 'playing';
    this.countMs = 0;
    this.latch.dropPresses();
  }

  private tick(): void {
    this.step(this.latch.follower.steer(this.run.world, this.latch.next()));
    if (this.run.isOver) this.phase = 'over';
    this.timeline.follow(this.run.world);
  }
}
