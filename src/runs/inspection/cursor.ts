import type { Snapshot } from '../../components/world/snapshot';
import { IDLE, type Input } from '../../core/input';
import { Run, runSystem } from '../run';
import type { Setup } from '../setup/mode';
import type { Timeline } from '../timeline';
import { SystemFailure } from './breakdown';
import { applyEdit, isSwitchedOff, type TimedEdit } from './edit';
import { Watchdog } from './watchdog';

/** All that decides a run in the inspector. With its edits an experiment is a pure function too, so it can be rewound. */
export interface Script {
  readonly setup: Setup;
  readonly inputs: Input[];
  /** Whether the run goes on past its inputs, as a live one does. */
  readonly isOpenEnded: boolean;
  readonly edits: readonly TimedEdit[];
  readonly timeline: Timeline;
}

/** Plays a script one system at a time, in a world of its own. */
export class Cursor {
  readonly run: Run;
  /** The systems' names, in order. */
  readonly systems: readonly string[];
  readonly watchdog: Watchdog | null;
  /** How many systems have run since the start. */
  step = 0;

  constructor(readonly script: Script) {
    this.run = new Run(script.setup);
    this.systems = Object.keys(script.setup.ruleset.systems);
    this.watchdog = script.edits.length > 0 ? new Watchdog(this.run.world) : null;
    this.arrive();
  }

  /** The index of the system that runs next, which is 0 between two ticks. */
  get next(): number {
    return this.step % this.systems.length;
  }

  get isAtEnd(): boolean {
    const { inputs, isOpenEnded } = this.script;
    return this.next === 0 && (this.run.isOver || (!isOpenEnded && this.run.world.tick >= inputs.length));
  }

  /** `afterSystem` sees the world before any edits that follow the system. */
  stepOn(afterSystem?: () => void): void {
    const { run, script, next } = this;
    // A tick with no systems only takes its input, and forgets the last tick's contacts and events.
    if (next === 0) run.step(script.inputs[run.world.tick] ?? IDLE, []);
    if (this.watchdog) this.runGuarded(this.watchdog);
    else runSystem(run.world, run.systems[next]);
    afterSystem?.();
    this.step++;
    this.arrive();
  }

  /** Stops short where the run ends. */
  seek(step: number): void {
    const nearest = this.script.timeline.before(Math.ceil(step / this.systems.length));
    if (this.step > step || this.run.world.tick < nearest.tick) this.restore(nearest);
    while (this.step < step && !this.isAtEnd) this.stepOn();
  }

  private runGuarded(watchdog: Watchdog): void {
    const name = this.systems[this.next];
    if (isSwitchedOff(this.script.edits, name, this.step)) return;
    watchdog.reset();
    try {
      runSystem(this.run.world, this.run.systems[this.next]);
    } catch (cause) {
      throw new SystemFailure(name, { cause });
    }
  }

  private restore(snapshot: Snapshot): void {
    this.run.restore(snapshot, Uint8Array.from(this.script.inputs));
    this.step = snapshot.tick * this.systems.length;
    this.arrive();
  }

  private arrive(): void {
    const { world } = this.run;
    const { inputs, timeline, edits } = this.script;
    // A search may look past the inputs, where the player may yet press something else.
    if (this.next === 0 && world.tick <= inputs.length) timeline.follow(world);
    for (const edit of edits) if (edit.step === this.step) applyEdit(world, edit);
  }
}
