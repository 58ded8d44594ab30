import { beforeEach, expect, test, vi } from 'vitest';
import { catalog, modeOf } from '../../../../../harness/modes';
import { ACTION, IDLE } from '../../../../../src/core/input';
import { changeWall } from '../../../../../src/games/flappy-block/editor/edits';
import { changed, newDraft } from '../../../../../src/games/flappy-block/page/courses/draft';
import { Library } from '../../../../../src/games/flappy-block/page/courses/library';
import { shareCourse } from '../../../../../src/games/flappy-block/page/courses/share-course';
import { Editor } from '../../../../../src/games/flappy-block/page/editor/editor';
import { Starter } from '../../../../../src/games/flappy-block/page/editor/starter';
import { Notices } from '../../../../../src/page/notices';
import { prepareShare } from '../../../../../src/page/sharing/share';
import { RunStore } from '../../../../../src/platform/storage/run-store';
import { decodeChallenge } from '../../../../../src/records/challenge/code';
import { rankAmong } from '../../../../../src/records/challenge/leaderboard';
import { useFakeDatabase } from '../../../../support/fake-database';

useFakeDatabase();
beforeEach(() => void vi.stubGlobal('location', new URL('https://arcade.example/')));

const MODE = modeOf({ game: 'flappy-block', mode: 'classic' });
const CRASH = { speed: 100, practice: false, result: { ticks: 90, score: 0, outcome: 'lost' as const, stars: 0 } };

/** An editor on the walls round a level flight. */
function flown(ticks, speed = 100) {
  const inputs = Uint8Array.from({ length: ticks }, (_, tick) => (tick % 76 === 0 ? ACTION : IDLE));
  const editor = new Editor(MODE, newDraft({ name: 'Dock', walls: [] }));
  const trials = { fly: (onFlown) => onFlown(inputs, null, { name: 'Ada', date: 1, speed }) };
  new Starter(editor, trials as never, null, new Notices(), []).fly();
  return editor;
}

/** The run in the message that Share sends, if there is one. Nothing has been stored. */
async function sharedRun(editor) {
  const settings = { current: { peek: () => ({ playerId: 1, name: 'Ada' }) } };
  const needs = { catalog, store: new RunStore(catalog), settings, notices: new Notices() };
  const sharing = {
    shareBest: vi.fn((setup, options) => prepareShare(needs as never, setup, options, {})),
    sendText() {},
  };
  shareCourse({ ...needs, sharing } as never, MODE, editor.revise(), false);
  const message = await sharing.shareBest.mock.results[0]?.value;
  return message && (await decodeChallenge(catalog, message.text)).entries[0];
}

test.each([
  ['as it was flown', () => {}],
  ['with tight walls', (editor) => editor.refit('tight')],
  ['with tight walls, undone', (editor) => [editor.refit('tight'), editor.undo()]],
  ['with tight walls and a bone', (editor) => [editor.refit('tight'), editor.toggle('bone')]],
])('a flight is shared %s as a real run, which leads a friend who crashes', async (_, change) => {
  for (let ticks = 600; ticks < 900; ticks += 50) {
    const editor = flown(ticks);
    change(editor);
    const run = await sharedRun(editor);
    expect(run).toMatchObject({ practice: false, result: { outcome: 'won', score: editor.walls.value.length } });
    expect(rankAmong(MODE.info, CRASH, [run])).toBe(2);
  }
});

test('a slowed flight is marked, and one that no longer wins is not sent', async () => {
  const editor = flown(800, 50);
  expect(await sharedRun(editor)).toMatchObject({ speed: 50 });
  editor.edit((state) => changeWall(state, { gap: 29, height: 3 }));
  expect(await sharedRun(editor)).toBeUndefined();
});

test('a win is ranked once its walls are a revision, and so is one that the second release kept as practice', async () => {
  const [editor, library] = [flown(800), new Library(new RunStore(catalog))];
  await library.save(editor.draft.value);
  expect(await library.store.items.count('runs')).toBe(0);
  const { win } = editor.draft.value;
  editor.open(changed(editor.draft.value, { win: { ...win, id: 'old', origin: 'practice' } }));
  for (let count = 0; count < 2; count++) await library.save(editor.revise());
  expect(await library.runsOn(String(editor.setup.value.level.id))).toEqual([win]);
});
