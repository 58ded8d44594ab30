import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import type { GameRoute } from '../../../../page/address';
import type { EditorNeeds } from '../../../../page/catalog/game-page';
import { GameStage } from '../../../../page/game-stage';
import { freshSeed, plansOf } from '../../../../page/play/plans';
import type { Screen } from '../../../../page/screen';
import type { Visit } from '../../../../page/visit';
import { rankingOf } from '../../../../records/ranking';
import { blankCourse, freshName } from '../../editor/new-course';
import { tableOf } from '../../editor/ruleset';
import { withBareBoard, withEditorMarks } from '../../look/editor-look';
import type { Marks } from '../../look/editor-marks';
import { newDraft } from '../courses/draft';
import { Library } from '../courses/library';
import { editorRoute, NEW_DRAFT } from '../routes';
import { actionsOf } from './actions';
import { keepSaved } from './autosave';
import { Board } from './board';
import { Editor } from './editor';
import { EditorView } from './editor-view';
import { firstDraft } from './first-draft';
import { pressTool } from './keys';
import { checkInBackground, reportIn } from './pilot-check';
import { StartCard } from './start-card';
import { Starter } from './starter';
import { editingTools } from './tools';
import { TrialView } from './trial-view';
import { Trials } from './trials';
import '../../../../page/play/play.css';
import './editor.css';

/** Loads the editor's parts, and connects the draft to the board, storage, the pilot and the keys. */
export async function openEditor(needs: EditorNeeds, route: GameRoute, visit: Visit): Promise<Screen> {
  const { catalog, settings, speaker, notices, navigation } = needs;
  const game = catalog.manifest(route.game);
  const [canvas, { store, sharing }, look, asked, [mode, ...otherModes]] = await Promise.all([
    needs.loadStage(),
    needs.loadStorage(),
    game.loadLook(),
    catalog.loadMode(route),
    Promise.all(game.modes.map(({ id }) => catalog.loadMode({ game: game.id, mode: id }))),
  ]);
  const library = new Library(store);
  const drafts = await notices.fromStorage(library.drafts(), []);
  const from = route.level && (await plansOf(asked, route.level, { store, notices, visit }))().setup;
  visit.signal.throwIfAborted();

  // Remembered, so that Back from playing finds the selection and the history as they were.
  const left = visit.remember<Editor | null>('editor', null);
  const draft = left.peek()?.draft.peek() ?? firstDraft(drafts, route.edit ?? '', from);
  const names = drafts.map(({ course }) => course.name);
  const editor =
    left.peek() ?? new Editor(mode, draft ?? newDraft(blankCourse(tableOf(mode), freshName(freshSeed(), names))));
  left.value = editor;

  const marks = (): Marks | null => (trials.running.peek() ? null : board.marks());
  const stage = new GameStage(canvas, speaker, withBareBoard(game, marks), withEditorMarks(look, marks), visit.signal);
  const check = checkInBackground(editor, needs, visit.signal);
  const board = new Board(editor, stage, check, visit.signal);
  const trials = new Trials(editor, board, stage, settings);
  const starter = new Starter(editor, trials, library, notices, names);
  const save = keepSaved(editor, library, notices, visit.signal);
  const actions = actionsOf({ editor, trials, starter, library, save, sharing, notices, navigation, visit });
  starter.isAsking.value = draft === null || (route.edit === NEW_DRAFT && draft.date === 0);
  board.show();

  const isEditing = (): boolean => !trials.running.value && !starter.isAsking.value && !navigation.panel.value;
  visit.onEnd(
    needs.keyboard.hearFirst((event) => isEditing() && pressTool([...editingTools(editor), ...actions.keys], event)),
  );
  // Once it is saved, the address names this draft, so a reload comes back to it.
  const savedId = computed(() => (editor.draft.value.date > 0 ? editor.draft.value.id : null));
  visit.effect(() => {
    if (savedId.value && !navigation.panel.value) navigation.replaceRoute(editorRoute(savedId.value));
  });
  visit.effect(() => {
    if (trials.running.value) notices.dismiss();
  });

  function View(): JSX.Element {
    if (trials.running.value) return <TrialView trials={trials} info={mode.info} />;
    if (!starter.isAsking.value)
      return (
        <EditorView
          {...{ editor, board, check, actions }}
          outcome={trials.outcome}
          storageTrouble={notices.storageTrouble}
        />
      );
    return (
      <StartCard
        {...{ mode, otherModes, from, board }}
        onFly={() => starter.fly()}
        onStart={(walls) => starter.start(walls)}
        onFile={(file) => notices.guard(() => starter.open(file))}
        onCourses={() => navigation.openPanel('courses')}
        onBack={() => (editor.draft.peek().date > 0 ? starter.cancel() : navigation.back())}
      />
    );
  }

  return {
    view: <View />,
    game,
    input: trials,
    phase: () => (trials.running.value ? 'playing' : 'editing'),
    setup: () => editor.setup.peek(),
    ranking: () => rankingOf(editor.setup.peek(), settings.current.peek().speed),
    inspect() {
      const { blockedAt, missedBones } = reportIn(check.peek()) ?? {};
      const pilot = missedBones ? { blockedAt, missedBones } : null;
      return {
        ...stage.inspect(),
        editor: structuredClone({ ...editor.state.peek(), scroll: board.scroll.peek(), pilot }),
      };
    },
  };
}
