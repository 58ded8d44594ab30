import { computed } from '@preact/signals';
import { TITLE } from '../../../../page/address';
import type { Needs } from '../../../../page/services';
import type { Choices } from '../../../../ui/button';
import { playCourse, saveCourseFile } from '../courses/courses';
import type { Draft } from '../courses/draft';
import type { Library } from '../courses/library';
import { copyCourseLink, shareCourse } from '../courses/share-course';
import type { Editor } from './editor';
import type { Starter } from './starter';
import type { KeyTool, Tool } from './tools';
import type { Trials } from './trials';

interface ActionNeeds extends Needs<'sharing' | 'notices' | 'navigation' | 'visit'> {
  readonly editor: Editor;
  readonly trials: Trials;
  readonly starter: Starter;
  readonly library: Library;
  /** Saves at once whatever is waiting. */
  save(): void;
}

/** What can be done with the course as a whole. */
export interface Actions {
  readonly play: Tool;
  readonly more: Choices;
  readonly keys: readonly KeyTool[];
  try(): void;
  share(): void;
  back(): void;
}

export function actionsOf(needs: ActionNeeds): Actions {
  const { editor, trials, starter, library, save, notices, navigation, visit } = needs;
  const revise = (): Draft => {
    const draft = editor.revise();
    save();
    return draft;
  };
  const showCourses = (): void => {
    save();
    navigation.openPanel('courses');
  };

  // Known ahead, because a browser lets a page share only while it handles the press.
  let wonRevisions: readonly string[] = [];
  const revisions = computed(() => editor.draft.value.revisions);
  visit.onEnd(
    revisions.subscribe(async (ids) => (wonRevisions = await notices.fromStorage(library.wonAmong(ids), []))),
  );
  const share = (): void =>
    shareCourse(needs, editor.mode, revise(), wonRevisions.includes(String(editor.setup.peek().level.id)));

  const play = { label: 'Play', keys: ['P'], onPress: () => playCourse(navigation, revise().course) };
  return {
    play,
    share,
    more: [
      { label: 'New course', command: 'newLevel', onPress: () => (starter.isAsking.value = true) },
      { label: 'Your courses', onPress: showCourses },
      { label: 'Copy link', command: 'copy', onPress: () => copyCourseLink(needs, revise().course) },
      { label: 'Save file', onPress: () => saveCourseFile(revise().course) },
      { label: 'Menu', command: 'menu', onPress: () => navigation.go(TITLE) },
    ],
    keys: [
      play,
      { keys: ['T'], onPress: () => trials.try() },
      { keys: ['R'], onPress: () => document.getElementById('course-name')?.focus() },
      { keys: ['L'], onPress: () => editor.refit(editor.fit.peek() === 'loose' ? 'tight' : 'loose') },
    ],
    try: () => trials.try(),
    back: () => navigation.back(),
  };
}
