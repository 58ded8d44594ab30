import type { GameEvent } from '../../components/events';
import type { Contact } from '../../components/world/world';
import { IDLE } from '../../core/input';
import { Refusal } from '../../core/refusal';
import { clamp, seconds } from '../../core/units';
import { InputLatch } from '../input/input-latch';
import { RunDriver } from '../run-driver';
import { Ticker } from '../ticker';
import { describeBreakdown } from './breakdown';
import { Cursor, type Script } from './cursor';
import type { Edit, TimedEdit } from './edit';
import { type Change, changesBetween, readWorld, type WorldState } from './world-state';

/** An experiment has no snapshots ahead and plays slowly, so the slider reaches only this far into it. */
const EXPERIMENT_REACH = seconds(30);

/** What one system did in one tick. */
export interface SystemReport {
  readonly system: string;
  readonly changes: readonly Change[];
  readonly contacts: readonly Contact[];
  readonly events: readonly GameEvent[];
}

/** A run as it stands after some number of systems. It is a copy, and never changes. */
export interface Moment {
  readonly step: number;
  /** The tick that has just ended, or is under way. */
  readonly tick: number;
  readonly input: number;
  /** The name of the system that runs next. */
  readonly next: string;
  readonly isAtEnd: boolean;
  /** The world now, and as it was when the tick began. */
  readonly state: WorldState;
  readonly before: WorldState;
  /** One for each system that has run in this tick, and those of them that the last step ran. */
  readonly reports: readonly SystemReport[];
  readonly latest: readonly SystemReport[];
}

/** Moves through a run in either direction, by ticks or by systems, and through experiments on a copy of it. */
export class Inspection extends RunDriver {
  readonly real: Cursor;
  /** The real run's, or an experiment's. */
  cursor: Cursor;
  moment: Moment;
  /** The furthest tick that can be reached without a wait. */
  lastTick: number;
  /** 1 is full speed, and 0 is paused. */
  rate = 0;
  readonly latch = new InputLatch();
  readonly blend = 1;
  override celebrates = false;
  private readonly ticker = new Ticker();

  constructor(script: Script) {
    const real = new Cursor(script);
    super(real.run);
    this.real = this.cursor = real;
    this.lastTick = script.inputs.length;
    this.moment = this.startOfTick(0);
  }

  get isPaused(): boolean {
    return this.rate === 0;
  }

  get edits(): readonly TimedEdit[] {
    return this.cursor.script.edits;
  }

  /** The step at which a tick has ended. */
  endOf(tick: number): number {
    return tick * this.cursor.systems.length;
  }

  /** Runs the step's tick system by system, to see what each does. It stops short where the run ends. */
  goTo(step: number): void {
    const { cursor } = this;
    const tick = Math.ceil(step / cursor.systems.length);
    const { inputs, isOpenEnded } = cursor.script;
    while (isOpenEnded && inputs.length < tick) inputs.push(IDLE);
    const isLaterInTick = this.run === cursor.run && tick === this.moment.tick && step > cursor.step;
    let moment = isLaterInTick ? { ...this.moment, latest: [] } : this.startOfTick(tick);
    this.run = cursor.run;
    if (cursor.isAtEnd && cursor.step > 0) {
      this.goTo(cursor.step);
      return;
    }
    while (cursor.step < step && !cursor.isAtEnd) moment = this.stepFrom(moment);
    this.moment = moment;
    this.lastTick = Math.max(this.lastTick, moment.tick);
  }

  stepSystem(): void {
    this.playTo(this.cursor.step + 1);
  }

  /** In the middle of a tick, the first of them is the rest of it. */
  stepTicks(count: number): void {
    this.playTo(this.cursor.step - this.cursor.next + this.endOf(count));
  }

  stepBack(): void {
    this.goTo(this.endOf(Math.max(0, this.moment.tick - 1)));
  }

  advance(elapsedMs: number): void {
    this.cursor.watchdog?.reset();
    const ticks = this.ticker.take(elapsedMs, this.rate);
    if (ticks > 0) this.stepTicks(ticks);
    if (this.moment.isAtEnd) this.rate = 0;
  }

  /** Goes on in a copy of the run, with this edit made now. Edits that were made at later moments are dropped. */
  experiment(edit: Edit): void {
    const { script, run } = this.cursor;
    const { tick } = this.moment;
    // Nothing can follow a run's end, so there the edit is made one tick earlier.
    const step = run.isOver ? this.endOf(tick - 1) : this.cursor.step;
    this.lastTick = clamp(script.inputs.length, tick, tick + EXPERIMENT_REACH);
    const inputs = script.inputs.slice(0, edit.kind === 'keys' ? tick : undefined);
    const edits = [...script.edits.filter((earlier) => earlier.step <= step), { ...edit, step }];
    this.branchAt(step, { ...script, inputs, edits, isOpenEnded: true });
  }

  /** Returns to the moment at which the real run was left. */
  endExperiment(): void {
    this.cursor = this.real;
    this.lastTick = this.real.script.inputs.length;
    this.rate = 0;
    this.goTo(this.real.step);
  }

  /**
   * Call it with whatever was thrown in moving or drawing. In an experiment it undoes the last edit, and gives a
   * refusal that says so. In the real run the error is a fault of ours, and comes back as it is.
   */
  undoBreakdown(error: unknown): unknown {
    const { script, systems } = this.cursor;
    const edit = script.edits.at(-1);
    if (!edit || error instanceof Refusal) return error;
    const edits = script.edits.slice(0, -1);
    if (edits.length === 0) {
      this.endExperiment();
    } else {
      this.lastTick = Math.floor(edit.step / systems.length);
      this.rate = 0;
      this.branchAt(edit.step, { ...script, edits });
    }
    return new Refusal(describeBreakdown(script.edits, error));
  }

  /** Goes on with a script that differs from this step on, so its later snapshots no longer hold. */
  private branchAt(step: number, script: Script): void {
    const timeline = script.timeline.until(Math.floor(step / this.cursor.systems.length));
    this.cursor = new Cursor({ ...script, timeline });
    this.goTo(step);
  }

  /** Past the inputs that are known, the keys give them. */
  private playTo(step: number): void {
    const { inputs, isOpenEnded } = this.cursor.script;
    if (this.cursor.isAtEnd) return;
    while (isOpenEnded && this.endOf(inputs.length) < step) inputs.push(this.latch.next());
    this.goTo(step);
  }

  private startOfTick(tick: number): Moment {
    this.cursor.seek(this.endOf(Math.max(0, tick - 1)));
    const state = readWorld(this.cursor.run.world);
    return { ...this.position(), state, before: state, reports: [], latest: [] };
  }

  private stepFrom({ state, before, reports, latest }: Moment): Moment {
    const { cursor } = this;
    const { world } = cursor.run;
    const system = cursor.systems[cursor.next];
    let after = state;
    cursor.stepOn(() => (after = readWorld(world)));
    const report: SystemReport = {
      system,
      changes: changesBetween(state, after),
      contacts: world.contacts.filter((contact) => !reports.some(({ contacts }) => contacts.includes(contact))),
      events: world.events.filter((event) => !reports.some(({ events }) => events.includes(event))),
    };
    if (this.edits.some(({ step }) => step === cursor.step)) after = readWorld(world);
    return { ...this.position(), state: after, before, reports: [...reports, report], latest: [...latest, report] };
  }

  private position(): Pick<Moment, 'step' | 'tick' | 'input' | 'next' | 'isAtEnd'> {
    const { step, run, systems, next, isAtEnd } = this.cursor;
    return { step, tick: run.world.tick, input: run.world.input, next: systems[next], isAtEnd };
  }
}
