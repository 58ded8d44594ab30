import { batch, signal } from '@preact/signals';
import type { Notices } from '../../../../page/notices';
import { freshSeed } from '../../../../page/play/plans';
import type { Course } from '../../courses/course';
import { blankCourse, freshName } from '../../editor/new-course';
import { tableOf } from '../../editor/ruleset';
import { readCourseFile } from '../courses/courses';
import { changed, newDraft, revised } from '../courses/draft';
import type { Library } from '../courses/library';
import type { Editor } from './editor';
import type { Trials } from './trials';

/** The ways to start a new course. Whatever was being edited stays as it is, in Your courses. */
export class Starter {
  /** Whether the card that offers them is up. */
  readonly isAsking = signal(false);

  /** `takenNames` are those of the player's other courses. */
  constructor(
    private readonly editor: Editor,
    private readonly trials: Trials,
    private readonly library: Library,
    private readonly notices: Notices,
    private readonly takenNames: string[],
  ) {}

  /** Without walls it is blank, and isn't saved until it is changed. */
  start(walls?: Course['walls']): void {
    const name = freshName(freshSeed(), this.takenNames);
    const draft = newDraft(blankCourse(tableOf(this.editor.mode), name));
    this.takenNames.push(name);
    batch(() => {
      this.editor.open(walls ? changed(draft, { course: { name, walls } }) : draft);
      this.isAsking.value = false;
    });
  }

  cancel(): void {
    this.isAsking.value = false;
  }

  fly(): void {
    const { editor, trials, notices } = this;
    trials.fly((inputs, path, played) => {
      const sketch = editor.planSketch(inputs, played);
      if (sketch) {
        this.start(sketch[0].walls);
        editor.sketch.value = sketch;
        editor.trail.value = { path, crash: null };
        editor.noteWin(sketch[0].win);
      } else if (inputs.length > 0) {
        notices.tell('That was too short for a wall. Keep jumping for at least four seconds.');
      }
    });
  }

  async open(file: File): Promise<void> {
    const course = await readCourseFile(file);
    this.editor.open(await this.notices.fromStorage(this.library.addFromFile(course), revised(newDraft(course))));
    this.isAsking.value = false;
  }
}
