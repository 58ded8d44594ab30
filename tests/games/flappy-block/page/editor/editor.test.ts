import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { modeOf } from '../../../../../harness/modes';
import { addWall, rename, withinLimits } from '../../../../../src/games/flappy-block/editor/edits';
import { changed, newDraft } from '../../../../../src/games/flappy-block/page/courses/draft';
import { keepSaved } from '../../../../../src/games/flappy-block/page/editor/autosave';
import { Editor } from '../../../../../src/games/flappy-block/page/editor/editor';
import { keyOf, withoutToolKeys } from '../../../../../src/games/flappy-block/page/editor/keys';
import { checkInBackground } from '../../../../../src/games/flappy-block/page/editor/pilot-check';
import { BoardPointer } from '../../../../../src/games/flappy-block/page/editor/pointer';
import { editingTools } from '../../../../../src/games/flappy-block/page/editor/tools';
import { Notices } from '../../../../../src/page/notices';

const MODE = modeOf({ game: 'flappy-block', mode: 'classic' });
const editorOf = (count) =>
  new Editor(MODE, newDraft({ name: 'Dock', walls: Array(count).fill(withinLimits({ gap: 16 })) }));

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** An editor that saves into a list, in a window that the test can leave. */
function savingEditor(wallCount) {
  const [editor, window, visit, saves] = [editorOf(wallCount), new EventTarget(), new AbortController(), []];
  const library = {
    save: async (draft) => saves.push(draft),
    newerThan: vi.fn(async () => null),
    store: { onChange: vi.fn(() => () => {}) },
  };
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  keepSaved(editor, library, new Notices(), visit.signal);
  return { editor, window, visit, saves, library };
}

test('the pilot’s answer about an older draft is never shown, and its search is stopped', async () => {
  const asked = [];
  const checkLevel = (_, signal) => new Promise((answer) => asked.push({ answer, signal }));
  const editor = editorOf(1);
  const check = checkInBackground(editor, { checkLevel }, new AbortController().signal);
  await vi.runAllTimersAsync();
  editor.edit(addWall);
  editor.edit(addWall);
  await vi.runAllTimersAsync();
  expect(asked.map(({ signal }) => signal.aborted)).toEqual([true, false]);

  asked[0].answer({ blockedAt: 0 });
  await vi.runAllTimersAsync();
  expect(check.value).toBe('flying');
  asked[1].answer({ blockedAt: 2 });
  await vi.runAllTimersAsync();
  editor.edit((state) => rename(state, 'Another name'));
  editor.select(0);
  expect(check.value).toEqual({ blockedAt: 2 });
  editor.step(1);
  expect(check.value).toBe('flying');
});

test('each edit and each undo is saved before it returns, and an untouched course is not', () => {
  const { editor, saves } = savingEditor(2);
  editor.select(1);
  expect(saves).toEqual([]);
  editor.edit(addWall);
  editor.undo();
  expect(saves.map(({ course }) => course.walls.length)).toEqual([3, 2]);
});

test.each([
  ['a lull', () => vi.runAllTimers()],
  ['closing the tab', ({ window }) => window.dispatchEvent(new Event('pagehide'))],
  ['leaving the editor', ({ visit }) => visit.abort()],
  ['starting another course', ({ editor }) => editor.open(editorOf(1).draft.value)],
])('a long course is saved after %s', (_, happen) => {
  const saving = savingEditor(500);
  saving.editor.edit(addWall);
  saving.editor.edit(addWall);
  happen(saving);
  expect(saving.saves.map(({ course }) => course.walls.length)).toEqual([502]);
});

test('what another tab saves is taken on as a step that can be undone, and is not saved again', async () => {
  const { editor, saves, library } = savingEditor(3);
  editor.edit(addWall);
  const mine = editor.draft.value;
  library.newerThan.mockResolvedValue(changed(mine, { course: { name: 'Theirs', walls: mine.course.walls.slice(3) } }));
  await library.store.onChange.mock.calls[0][0]();
  expect(editor.state.value).toMatchObject({ course: { name: 'Theirs' }, selected: 0 });
  expect(saves).toEqual([mine]);
  editor.undo();
  expect(saves[1].course).toBe(mine.course);
});

test('the arrows change the part that was added last, until another wall is selected', () => {
  const editor = editorOf(2);
  editor.toggle('bone');
  editor.step(1);
  editor.select(1);
  editor.step(-1);
  expect(editor.walls.value).toMatchObject([
    { gap: 16, bone: 15 },
    { gap: 17, bone: null },
  ]);
});

/** The mouse is down on the second of three walls, and has moved it down by two rows. */
function inMidDrag() {
  const walls = [10, 14, 20].map((gap) => withinLimits({ gap }));
  const editor = new Editor(MODE, newDraft({ name: 'Dock', walls }));
  editor.toggle('bone');
  const board = {
    isHeld: false,
    hover: {},
    scroll: { peek: () => 0 },
    pointAt: () => ({ column: 0, row: 0 }),
    handleAt: () => ({ index: 1, kind: 'wall' }),
    inCells: (across, down) => ({ columns: across / 10, rows: down / 10 }),
    reveal() {},
  };
  const pointer = new BoardPointer(editor, board as never);
  const mouse = { isPrimary: true, button: 0, pointerType: 'mouse', target: { setPointerCapture() {}, style: {} } };
  const at = (clientY) => ({ ...mouse, pointerId: 1, clientX: 0, clientY }) as never;
  const leave = pointer.watch();
  pointer.down(at(0));
  for (const clientY of [10, 20]) pointer.move(at(clientY));
  expect([editor.walls.value[1].gap, board.isHeld]).toEqual([16, true]);
  return { editor, board, leave, moveOn: () => pointer.move(at(70)) };
}

const pressing = (key) => (drag) =>
  editingTools(drag.editor)
    .find(({ keys }) => keys.includes(key))
    .onPress();

test.each([
  ...['Del', 'A', 'D', 'B', 'X', '1', 'Z', '↑', '→', 'Home', 'Shift →'].map((key) => [key, pressing(key)]),
  ['an edit in another tab', ({ editor }) => editor.follow(editorOf(3).draft.value)],
  ['a try, which takes the board away', ({ leave }) => leave()],
])('%s ends a drag, and the pointer changes nothing more', (_, interrupt) => {
  const drag = inMidDrag();
  interrupt(drag);
  const state = drag.editor.state.value;
  drag.moveOn();
  expect([drag.editor.state.value === state, drag.board.isHeld]).toEqual([true, false]);
});

test.each([
  ['QWERTY', { back: ['Esc'], menu: ['Q'] }, ['Q']],
  ['AZERTY', { back: ['Esc'], menu: ['A'] }, []],
  ['a second key', { back: ['Esc'], menu: ['D', 'K'] }, ['K']],
  ['a pad', { back: ['B'], menu: ['A'] }, ['A']],
])('with %s, a command shows no key that a tool has', (_, keys, shown) => {
  expect(withoutToolKeys((command) => keys[command], editingTools(editorOf(1)))('menu')).toEqual(shown);
});

test.each([
  ['A', { key: 'a', code: 'KeyQ' }],
  ['B', { key: 'B', code: 'KeyB', shiftKey: true }],
  ['1', { key: '&', code: 'Digit1' }],
  ['Ctrl Z', { key: 'я', code: 'KeyZ', ctrlKey: true }],
  ['Ctrl Shift Z', { key: 'z', code: 'KeyZ', metaKey: true, shiftKey: true }],
  ['Ctrl R', { key: 'r', code: 'KeyR', ctrlKey: true }],
  ['Shift ←', { key: 'ArrowLeft', code: 'Numpad4', shiftKey: true }],
])('a press is %s on any layout', (name, press) => {
  expect(keyOf(press)).toBe(name);
});
