import { Snapshot } from '../components/world/snapshot';
import { clamp, seconds } from '../core/units';
import type { PlayedRecording } from './checkpoints';
import { Run } from './run';
import { type Rival, RunDriver } from './run-driver';
import { Ticker } from './ticker';

export const VIEWING_RATES: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];
const SNAPSHOT_TICKS = seconds(20);

export interface ViewingPlan {
  readonly recording: PlayedRecording;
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
  private readonly snapshots: Snapshot[][] = [];

  constructor(readonly plan: ViewingPlan) {
    const { recording, rivals, fromTick = 0 } = plan;
    super((recording.checkpoints ?? Run).replay(recording, fromTick), rivals, recording.checkpoints);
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
    const nearest = Math.min(Math.floor((target - this.firstTick) / SNAPSHOT_TICKS), this.snapshots.length - 1);
    const { tick: now } = this.run.world;
    if (target < now || this.firstTick + nearest * SNAPSHOT_TICKS > now) {
      for (const [index, run] of this.runs().entries()) this.snapshots[nearest][index].restore(run.world);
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
    if (tick === this.firstTick + this.snapshots.length * SNAPSHOT_TICKS) {
      this.snapshots.push(this.runs().map(({ world }) => new Snapshot(world)));
    }
    this.step(this.plan.recording.inputs[tick]);
  }

  private runs(): Run[] {
    return [this.run, ...this.ghosts.map(({ run }) => run)];
  }
}
