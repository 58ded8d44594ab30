import { Snapshot } from '../components/snapshot';
import { clamp, seconds } from '../core/units';
import { type Recording, Run } from './run';
import { type Rival, RunDriver } from './run-driver';
import { Ticker } from './ticker';

export const VIEWING_RATES: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];
const CHECKPOINT_TICKS = seconds(20);

export interface ViewingPlan {
  readonly recording: Recording;
  readonly rivals?: readonly Rival[];
  readonly fromTick?: number;
}

/** Plays a recording back, at any rate and from any moment. */
export class Viewer extends RunDriver {
  rate = 1;
  private paused = false;
  private readonly ticker = new Ticker();
  private readonly checkpoints: Snapshot[][] = [];

  constructor(readonly plan: ViewingPlan) {
    super(new Run(plan.recording.setup), plan.rivals);
    this.seek(this.firstTick);
  }

  get firstTick(): number {
    return this.plan.fromTick ?? 0;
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
    const nearest = Math.min(Math.floor(target / CHECKPOINT_TICKS), this.checkpoints.length - 1);
    const { tick: now } = this.run.world;
    if (target < now || nearest * CHECKPOINT_TICKS > now) {
      for (const [index, run] of this.runs().entries()) this.checkpoints[nearest][index].restore(run.world);
    }
    while (this.run.world.tick < target && !this.isAtEnd) this.tick();
    // What was skipped makes no sound.
    this.takeEvents();
  }

  advance(elapsedMs: number): void {
    if (this.paused) return;
    const ticks = this.ticker.take(elapsedMs, this.rate);
    for (let tick = 0; tick < ticks && !this.isAtEnd; tick++) this.tick();
  }

  private tick(): void {
    const { tick } = this.run.world;
    if (tick === this.checkpoints.length * CHECKPOINT_TICKS) {
      this.checkpoints.push(this.runs().map(({ world }) => new Snapshot(world)));
    }
    this.step(this.plan.recording.inputs[tick]);
  }

  private runs(): Run[] {
    return [this.run, ...this.ghosts.map(({ run }) => run)];
  }
}
