import type { ReadonlySignal, Signal } from '@preact/signals';
import type { EntityId } from 'bitecs';
import type { Edit, TimedEdit } from '../../runs/inspection/edit';
import type { Moment } from '../../runs/inspection/inspection';
import type { FieldAddress } from '../../runs/inspection/world-state';
import type { SetupData } from '../../runs/setup/mode';

export type Tab = 'entities' | 'queue' | 'systems';

/** As much of the inspector as a tour can read and work. */
export interface TourControls {
  readonly moment: ReadonlySignal<Moment>;
  readonly edits: ReadonlySignal<readonly TimedEdit[]>;
  readonly entity: ReadonlySignal<EntityId | null>;
  readonly component: Signal<string | null>;
  choose(entity: EntityId, field?: FieldAddress): void;
  stepSystem(): void;
  play(): void;
  goToLastChange(field: FieldAddress): void;
  experiment(edit: Edit): void;
}

export interface TourStep {
  readonly title: string;
  /** Two sentences. */
  readonly text: string;
  readonly file: string;
  /** At the end of the tick, or within it where `next` names the system that runs next. */
  readonly start: { readonly tick: number; readonly next?: string; readonly tab: Tab; readonly entity?: EntityId };
  /** One thing to try, and what it has shown once it is done. */
  readonly task: string;
  readonly finding: string;
  /** Where the task is to step through systems, what to say after each. */
  readonly after?: Readonly<Partial<Record<string, string>>>;
  /** The label of a button that does it, a press at a time, with `act`. */
  readonly button: string;
  act(inspector: TourControls): void;
  isDone(inspector: TourControls): boolean;
}

/** "How it works": a run, and some steps through it in the inspector. */
export interface Tour {
  readonly setup: SetupData;
  readonly inputs: Uint8Array;
  readonly steps: readonly TourStep[];
}
