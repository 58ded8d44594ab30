import { batch, type Signal, signal } from '@preact/signals';
import type { EntityId } from 'bitecs';
import type { Job } from '../../core/job';
import { isCancellation } from '../../core/monitor';
import { seconds } from '../../core/units';
import type { Tab, TourControls, TourStep } from '../../page/catalog/tour';
import type { Notices } from '../../page/notices';
import { runInSlices } from '../../platform/slices';
import type { Edit, TimedEdit } from '../../runs/inspection/edit';
import { Inspection, type Moment } from '../../runs/inspection/inspection';
import { parseValue, type ShownUnit, shownUnitOf } from '../../runs/inspection/readable';
import { findLast, findNext, type Probe } from '../../runs/inspection/search';
import { type FieldAddress, readField, type Value } from '../../runs/inspection/world-state';
import type { Subject } from './subject';

/** In play, the panel's figures change this often. Any faster and they couldn't be read. */
const PANEL_TICKS = seconds(0.1);
const SLOW_RATE = 0.2;

/** What the inspector shows, in signals, and all that its controls do. */
export class Inspector implements TourControls {
  readonly inspection: Inspection;
  /** The board follows `moment`, and the panel `panelMoment`. They differ only in play. */
  readonly moment: Signal<Moment>;
  readonly panelMoment: Signal<Moment>;
  readonly edits = signal<readonly TimedEdit[]>([]);
  readonly isPlaying = signal(false);
  readonly isSlow = signal(false);
  /** The types of event that are known to happen in the run. */
  readonly eventTypes: Signal<ReadonlySet<string>>;
  readonly tab = signal<Tab>('entities');
  readonly entity = signal<EntityId | null>(null);
  /** Tells the chosen entity from others that have its id at other moments. */
  readonly serial = signal<Value | undefined>(undefined);
  /** Every entity that has it is lit up. */
  readonly component = signal<string | null>(null);
  readonly field = signal<FieldAddress | null>(null);
  /** Whether any step in time has been taken. */
  hasMoved = false;
  private searching = new AbortController();
  private lastFound: { readonly address: FieldAddress; readonly step: number } | null = null;

  constructor(
    readonly subject: Subject,
    eventTypes: ReadonlySet<string>,
    private readonly notices: Notices,
  ) {
    const { replay, tick, isLive = false } = subject;
    // A copy, since a live run may yet go another way.
    const timeline = subject.timeline.until(replay.inputs.length);
    this.inspection = new Inspection({
      ...replay,
      inputs: [...replay.inputs],
      isOpenEnded: isLive,
      edits: [],
      timeline,
    });
    this.inspection.goTo(this.inspection.endOf(tick));
    this.eventTypes = signal(eventTypes);
    this.moment = signal(this.inspection.moment);
    this.panelMoment = signal(this.inspection.moment);
    // At a crash, what was hit is the first thing that anybody wants to know.
    const { contacts, player } = this.inspection.run.world;
    this.choose(contacts[0]?.entity ?? player);
  }

  shownUnitOf(address: FieldAddress): ShownUnit {
    return shownUnitOf(this.inspection.real.run.world, address);
  }

  /** Shows an entity, and perhaps one of its fields. */
  choose(entity: EntityId, field: FieldAddress | null = null): void {
    this.entity.value = entity;
    const { state, before } = this.moment.peek();
    this.serial.value = (state.get(entity) ?? before.get(entity))?.Collider?.serial;
    this.field.value = field;
    this.tab.value = 'entities';
  }

  /** Starts afresh at a moment of the real run. */
  reset({ tick, next, tab, entity }: TourStep['start']): void {
    batch(() => {
      this.endExperiment();
      this.goTo(tick, next);
      this.entity.value = this.component.value = this.field.value = null;
      if (entity !== undefined) this.choose(entity);
      this.tab.value = tab;
    });
  }

  stepSystem(): void {
    this.move(() => this.inspection.stepSystem());
  }

  stepTick(): void {
    this.move(() => this.inspection.stepTicks(1));
  }

  stepBack(): void {
    this.move(() => this.inspection.stepBack());
  }

  /** To the end of a tick, or to just before one of its systems. */
  goTo(tick: number, next?: string): void {
    const { inspection } = this;
    const index = next ? inspection.cursor.systems.indexOf(next) : 0;
    this.move(() => inspection.goTo(index > 0 ? inspection.endOf(tick - 1) + index : inspection.endOf(tick)));
  }

  /** At the end of the run, plays it again. */
  play(): void {
    if (this.inspection.moment.isAtEnd) this.goTo(0);
    this.inspection.latch.dropPresses();
    this.move(() => (this.inspection.rate = this.isSlow.peek() ? SLOW_RATE : 1));
  }

  pause(): void {
    this.inspection.rate = 0;
    this.publish();
  }

  toggleSlow(): void {
    this.isSlow.value = !this.isSlow.peek();
    if (!this.inspection.isPaused) this.play();
  }

  /** Without a type, any event will do. */
  runUntilEvent(type?: string): void {
    const probe: Probe = ({ events }) => events.findLast((event) => event.type === (type ?? event.type));
    const { script, step } = this.inspection.cursor;
    this.search(findNext(script, step, probe), `No ${type ? `"${type}" ` : ''}event comes after this.`);
  }

  goToNextChange(address: FieldAddress): void {
    const { script, step } = this.inspection.cursor;
    const job = findNext(script, step, (world) => readField(world, address));
    this.search(job, `${address.component}.${address.field} doesn't change after this.`);
  }

  /** Asked again, it goes to the change before. */
  goToLastChange(address: FieldAddress): void {
    const { script, step } = this.inspection.cursor;
    const isAgain = this.lastFound?.step === step && isSameField(this.lastFound.address, address);
    const job = findLast(script, isAgain ? step - 1 : step, (world) => readField(world, address));
    this.search(job, `No system has changed ${address.component}.${address.field} before this.`, address);
  }

  experiment(edit: Edit): void {
    this.act(() => this.inspection.experiment(edit));
  }

  /** Takes a value as it is typed, in the units that are shown. */
  set(address: FieldAddress, text: string): void {
    const { inspection } = this;
    this.act(() => {
      const value = parseValue(text, readField(inspection.run.world, address) ?? 0, address, this.shownUnitOf(address));
      inspection.experiment({ kind: 'set', ...address, value });
    });
  }

  endExperiment(): void {
    this.act(() => this.inspection.endExperiment());
  }

  /** Call it with whatever was thrown in moving or drawing. */
  recover(error: unknown): void {
    this.notices.report(this.inspection.undoBreakdown(error));
    this.publish();
  }

  stopSearching(): void {
    this.searching.abort();
  }

  /** Call it every frame. */
  publish(): void {
    const { moment, edits, isPaused } = this.inspection;
    const types = moment.reports.flatMap(({ events }) => events.map(({ type }) => type));
    batch(() => {
      this.moment.value = moment;
      this.edits.value = edits;
      this.isPlaying.value = !isPaused;
      if (isPaused || Math.abs(moment.tick - this.panelMoment.peek().tick) >= PANEL_TICKS)
        this.panelMoment.value = moment;
      const known = this.eventTypes.peek();
      if (types.some((type) => !known.has(type))) this.eventTypes.value = new Set([...known, ...types]);
    });
  }

  private search(job: Job<number | null>, failure: string, address?: FieldAddress): void {
    // Even a search that finds nothing tells what is to come, so it counts as a move.
    this.move();
    this.searching = new AbortController();
    this.notices
      .withProgress('Searching the run', (monitor) => runInSlices(job, monitor), this.searching.signal)
      .then((step) => {
        if (step === null) return this.notices.tell(failure);
        this.lastFound = address ? { address, step } : null;
        this.move(() => {
          this.inspection.goTo(step - 1);
          this.inspection.stepSystem();
        });
      })
      .catch((error: unknown) => isCancellation(error) || this.recover(error));
  }

  private move(action?: () => void): void {
    if (!this.hasMoved) this.subject.onMove?.();
    this.hasMoved = true;
    this.act(() => {
      this.inspection.rate = 0;
      action?.();
    });
  }

  private act(action: () => void): void {
    this.stopSearching();
    this.notices.moveOn();
    try {
      action();
      this.publish();
    } catch (error) {
      this.recover(error);
    }
  }
}

export function isSameField(one: FieldAddress, other: FieldAddress | null): boolean {
  return one.entity === other?.entity && one.component === other.component && one.field === other.field;
}
