import { batch, computed, type Signal, signal } from '@preact/signals';
import { isReceived } from '../../../../page/sharing/receive-level';
import type { StoredRun } from '../../../../records/stored-run';
import type { Mode, Setup } from '../../../../runs/setup/mode';
import type { Course } from '../../courses/course';
import { courseLevel } from '../../courses/course-levels';
import { type Edit, replaceWalls, selectedWall, selectWall } from '../../editor/edits';
import { applyEdit, type History, redo, startHistory, undo } from '../../editor/history';
import { adjustableParts, type PartName, stepPart, togglePart } from '../../editor/parts';
import { FIT_NAMES, type Fit, wallsRound } from '../../editor/sketch';
import type { Trail } from '../../editor/trial';
import { changed, type Draft, newDraft } from '../courses/draft';
import { type Played, revisedWithWin, winOf } from '../courses/win';

/** The walls that each fit lays round the author's flight through the empty hall, and that flight as their win. */
type Sketch = readonly { readonly fit: Fit; readonly walls: Course['walls']; readonly win: StoredRun | null }[];

/** What is being edited. It knows nothing of the screen or of storage: those follow its signals. */
export class Editor {
  /** Its course is always the state's. It changes with everything that should be saved, and with nothing else. */
  readonly draft: Signal<Draft>;
  readonly history: Signal<History>;
  readonly state = computed(() => this.history.value.state);
  readonly course = computed(() => this.state.value.course);
  readonly walls = computed(() => this.course.value.walls);
  readonly selected = computed(() => this.state.value.selected);
  readonly setup = computed((): Setup => ({ ...this.mode, level: courseLevel(this.course.value) }));
  /** The last try. It stays through edits, since it shows what to mend. */
  readonly trail = signal<Trail | null>(null);
  readonly sketch = signal<Sketch>([]);
  /** Which of the sketch's walls the draft has, or null once they have been edited. */
  readonly fit = computed(() => this.sketch.value.find(({ walls }) => walls === this.walls.value)?.fit ?? null);
  private readonly chosenPart = signal<PartName>('gap');
  /** The part of the selected wall that the up and down arrows change. */
  readonly part = computed(() => {
    const chosen = this.chosenPart.value;
    return adjustableParts(selectedWall(this.state.value)).includes(chosen) ? chosen : 'gap';
  });

  constructor(
    readonly mode: Mode,
    draft: Draft,
  ) {
    this.draft = signal(draft);
    this.history = signal(startHistory({ course: draft.course, selected: 0 }));
  }

  /** Leaves this course for another. */
  open(draft: Draft): void {
    batch(() => {
      this.draft.value = draft;
      this.history.value = startHistory({ course: draft.course, selected: 0 });
      this.chosenPart.value = 'gap';
      this.trail.value = null;
      this.sketch.value = [];
    });
  }

  /** Takes on what another tab has saved, as a step that can be undone. */
  follow(draft: Draft): void {
    batch(() => {
      this.edit((state) => selectWall({ ...state, course: draft.course }, state.selected));
      this.draft.value = draft;
    });
  }

  edit(edit: Edit, gesture?: object): void {
    this.moveTo(applyEdit(this.history.peek(), edit, gesture));
  }

  undo(): void {
    this.moveTo(undo(this.history.peek()));
  }

  redo(): void {
    this.moveTo(redo(this.history.peek()));
  }

  select(index: number, part: PartName = 'gap'): void {
    batch(() => {
      this.edit((state) => selectWall(state, index));
      this.chosenPart.value = part;
    });
  }

  /** What has just been added is what the arrows change. */
  toggle(part: PartName): void {
    batch(() => {
      this.edit((state) => togglePart(state, part));
      this.chosenPart.value = part;
    });
  }

  step(direction: 1 | -1, part: PartName = this.part.peek()): void {
    this.edit((state) => stepPart(state, part, direction));
  }

  chooseNextPart(): void {
    const parts = adjustableParts(selectedWall(this.state.peek()));
    this.chosenPart.value = parts[(parts.indexOf(this.part.peek()) + 1) % parts.length];
  }

  /** The loose fit comes first. Null if the flight was too short to pass one of its walls. */
  planSketch(inputs: Uint8Array, played: Played): Sketch | null {
    const fits = FIT_NAMES.map((fit) => ({ fit, walls: wallsRound(this.mode, inputs, fit) }));
    if (fits[0].walls.length === 0) return null;
    return fits.map(({ fit, walls }) => {
      const setup = { ...this.mode, level: courseLevel({ name: '', walls }) };
      return { fit, walls, win: winOf({ setup, inputs }, played) };
    });
  }

  refit(fit: Fit): void {
    const walls = this.sketch.peek().find((each) => each.fit === fit)?.walls;
    if (walls && this.fit.peek() && walls !== this.walls.peek()) this.edit((state) => replaceWalls(state, walls));
  }

  noteWin(win: StoredRun | null): void {
    this.draft.value = changed(this.draft.peek(), { win });
  }

  /** Makes the draft a revision, before it is played or shared. */
  revise(): Draft {
    this.draft.value = revisedWithWin(this.mode, this.draft.peek());
    return this.draft.peek();
  }

  private moveTo(history: History): void {
    const { course, selected } = history.state;
    batch(() => {
      if (selected !== this.selected.peek()) this.chosenPart.value = 'gap';
      if (course !== this.course.peek()) this.draft.value = this.draftWith(course);
      this.history.value = history;
    });
  }

  /** A friend's course stays as it came, so the first edit of one starts a remix beside it. */
  private draftWith(course: Course): Draft {
    const draft = this.draft.peek();
    const win = this.sketch.peek().find(({ walls }) => walls === course.walls)?.win ?? draft.win;
    return changed(isReceived(draft) ? newDraft(course) : draft, { course, win });
  }
}
