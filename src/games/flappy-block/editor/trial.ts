import { ACTION, IDLE, type Input } from '../../../core/input';
import { TICKS_PER_SECOND } from '../../../core/units';
import type { InputLatch } from '../../../runs/input/input-latch';
import { Run } from '../../../runs/run';
import { RunDriver } from '../../../runs/run-driver';
import type { Setup } from '../../../runs/setup/mode';
import { LONGEST_FRAME_MS, Ticker } from '../../../runs/ticker';
import type { FactoryWorld } from '../components';
import { baileyColumn, type Path, PathTracer, type Point } from './geometry';

/** A crash or a finish stays on the screen until the player has stopped tapping for this long. */
const LINGER_MS = 750;

/** What a trial leaves drawn on the course. */
export interface Trail {
  readonly path: Path;
  readonly crash: Point | null;
}

export interface TrialPlan {
  readonly setup: Setup;
  /** How many columns the level has moved when it starts. */
  readonly scroll: number;
  /** The speed setting, in percent. */
  readonly speed: number;
  /** It starts by itself after this long, or sooner with a jump. */
  readonly waitMs: number;
  readonly lastTick?: number;
}

/** A run played from the editor, which notes the way that Bailey goes. */
export class Trial extends RunDriver {
  readonly isPaused = false;
  readonly path: PathTracer;
  hasStarted = false;
  /** Where along the course Bailey crashed. */
  crash: Point | null = null;
  private readonly ticker = new Ticker();
  private waitedMs = 0;
  private lingeredMs = 0;

  constructor(
    readonly plan: TrialPlan,
    private readonly latch: InputLatch,
  ) {
    super(new Run(plan.setup));
    this.path = new PathTracer(baileyColumn(this.world.table, plan.scroll));
  }

  get blend(): number {
    return this.hasStarted && !this.isOver ? this.ticker.blend : 1;
  }

  get isOver(): boolean {
    return this.run.isOver || this.world.tick === this.plan.lastTick;
  }

  /** Null until it has started, and where it has no last tick. */
  get secondsLeft(): number | null {
    const { lastTick } = this.plan;
    return this.hasStarted && lastTick ? Math.ceil((lastTick - this.world.tick) / TICKS_PER_SECOND) : null;
  }

  /** Whether it is time to go back to editing. */
  get isDone(): boolean {
    return this.lingeredMs >= LINGER_MS;
  }

  private get world(): FactoryWorld {
    return this.run.world as FactoryWorld;
  }

  advance(elapsedMs: number): void {
    const frameMs = Math.min(elapsedMs, LONGEST_FRAME_MS);
    if (this.isOver) {
      this.lingeredMs = this.latch.next() === IDLE ? this.lingeredMs + frameMs : 0;
    } else if (this.hasStarted) {
      const ticks = this.ticker.take(elapsedMs, this.plan.speed / 100);
      for (let tick = 0; tick < ticks && !this.isOver; tick++) this.tick(this.latch.next());
    } else {
      this.waitedMs += frameMs;
      const jump = this.latch.next() & ACTION;
      this.hasStarted = jump !== IDLE || this.waitedMs >= this.plan.waitMs;
      if (this.hasStarted) this.tick(jump);
    }
  }

  private tick(input: Input): void {
    this.step(input);
    this.path.follow(this.world);
    const crash = this.world.events.find(({ type }) => type === 'crashed');
    if (crash) this.crash = { column: this.plan.scroll + this.path.columnsTravelled + crash.x, row: crash.y };
  }
}
