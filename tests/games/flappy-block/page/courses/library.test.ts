import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { catalog, modeOf } from '../../../../../harness/modes';
import { readRanking } from '../../../../../src/app/ranking/read-ranking';
import { courseLevel } from '../../../../../src/games/flappy-block/courses/course-levels';
import { addWall, rename, withinLimits } from '../../../../../src/games/flappy-block/editor/edits';
import { changed, newDraft, revised } from '../../../../../src/games/flappy-block/page/courses/draft';
import { Library } from '../../../../../src/games/flappy-block/page/courses/library';
import { Editor } from '../../../../../src/games/flappy-block/page/editor/editor';
import { firstDraft } from '../../../../../src/games/flappy-block/page/editor/first-draft';
import { Notices } from '../../../../../src/page/notices';
import { receiveLevel } from '../../../../../src/page/sharing/receive-level';
import { readBackupFile } from '../../../../../src/platform/storage/backup-file';
import { RunStore } from '../../../../../src/platform/storage/run-store';
import { seal } from '../../../../../src/records/collection';
import { fillDatabase, startAfresh, useFakeDatabase } from '../../../../support/fake-database';
import { useFakeTabs } from '../../../../support/fake-tabs';
import { openReleasedDatabase, RELEASED_ROWS } from '../../../../support/released-saves';
import { aRun, backupFile, RANKINGS } from '../../../../support/stored-runs';

useFakeDatabase();
const journal = useFakeTabs().items;

const courseWith = (gap, name = 'Dock') => ({
  name,
  walls: [withinLimits({ gap, fan: 2 }), withinLimits({ gap: 20 })],
});
const idOf = (gap) => courseLevel(courseWith(gap)).id;
const runOn = (gap, fields = {}) => aRun({ ...RANKINGS.course, level: { kind: 'course', id: idOf(gap) }, ...fields });
const withGaps = (name, ...gaps) => ({ name, walls: gaps.map((gap) => withinLimits({ gap })) });
const MODE = modeOf(RANKINGS.course);
const openLibrary = () => new Library(new RunStore(catalog));

test('a course that the first release stored is a draft, with its runs', async () => {
  (await openReleasedDatabase()).close();
  const library = openLibrary();
  const [{ id, course }] = RELEASED_ROWS.courses.map((row) => row.value ?? row);
  expect(await library.drafts()).toMatchObject([{ course, revisions: [id] }]);
  expect(await library.runsOn(id)).not.toEqual([]);
});

test('three edits of one file are one draft with three revisions, whether opened today or stored before', async () => {
  const library = openLibrary();
  for (const gap of [10, 11]) await library.store.items.put('levels', courseLevel(courseWith(gap)));
  expect(await library.drafts()).toMatchObject([{ course: courseWith(11), revisions: [10, 11].map(idOf) }]);
  await library.addFromFile(courseWith(12));
  await library.addFromFile(courseWith(12));
  expect(await library.drafts()).toMatchObject([{ course: courseWith(12), revisions: [10, 11, 12].map(idOf) }]);
});

test('whatever files are opened between edits, each course that there has been at such a time can be opened again', async () => {
  const anyGaps = fc.array(fc.integer({ min: 10, max: 12 }), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(fc.array(fc.tuple(anyGaps, anyGaps), { maxLength: 5 }), async (steps) => {
    const library = await openBrowser();
    const wanted = [];
    for (const [inFile, edited] of steps) {
      wanted.push(...(await library.drafts()).map(({ course }) => course), withGaps('course', ...inFile));
      await library.save(changed(await library.addFromFile(wanted.at(-1)), { course: withGaps('course', ...edited) }));
    }
    const drafts = await library.drafts();
    const revisions = await Promise.all(drafts.flatMap((draft) => draft.revisions).map((id) => library.revision(id)));
    expect([...drafts.map(({ course }) => course), ...revisions]).toEqual(expect.arrayContaining(wanted));
  });
  await fc.assert(property, { numRuns: 20 });
});

test('a file that was saved before six more walls were added leaves them in place', async () => {
  const library = openLibrary();
  const editor = new Editor(MODE, newDraft(courseWith(10)));
  await library.save(editor.revise());
  for (let count = 0; count < 6; count++) editor.edit(addWall);
  await library.save(editor.draft.value);
  expect((await library.addFromFile(courseWith(10))).course).toEqual(courseWith(10));
  expect(await library.drafts()).toMatchObject([{ course: editor.course.value }]);
});

test.each([
  ['a changed wall', [10, 11, 20, 13], 1],
  ['walls put in front', [20, 21, 10, 11, 12, 13], 1],
  ['nothing in common', [13, 12, 11, 10], 2],
])('a second course.csv with %s makes the list right, opened today or stored before', async (_, gaps, rows) => {
  const [today, before] = [await openBrowser(), await openBrowser()];
  for (const course of [withGaps('course', 10, 11, 12, 13), withGaps('course', ...gaps)]) {
    await today.addFromFile(course);
    await before.store.items.put('levels', courseLevel(course));
  }
  for (const library of [today, before]) expect(await library.drafts()).toHaveLength(rows);
});

/** As a link does it. `kept` is its entry in the browser's history. */
async function receive({ store }, course, kept = {}) {
  const storing = [];
  const navigation = { kept, keep: (more) => Object.assign(kept, more) };
  const notices = { fromStorage: (asking) => storing.push(asking) };
  receiveLevel({ ...MODE, level: courseLevel(course) }, { store, navigation, notices } as never);
  await Promise.all(storing);
}

test("a friend's link is added once, never replaces or renames a course of yours, and stays deleted on going Back", async () => {
  const [library, historyEntry] = [openLibrary(), {}];
  await library.addFromFile(courseWith(10));
  await receive(library, courseWith(11), historyEntry);
  for (const course of [courseWith(11), courseWith(10, 'Mine now')]) await receive(library, course);
  const drafts = await library.drafts();
  expect(drafts.map(({ course }) => course)).toEqual(expect.arrayContaining([courseWith(10), courseWith(11)]));
  expect(drafts).toHaveLength(2);
  await library.remove(await library.belongingsOf(drafts.find(({ revisions }) => revisions[0] === idOf(11))));
  await receive(library, courseWith(11), historyEntry);
  expect(await gapsIn(library)).toEqual([10]);
});

test.each([
  ['renaming', (state) => rename(state, 'Mine')],
  ['adding a wall to', addWall],
])("%s a friend's course makes a remix beside it, and deleting that leaves your runs on theirs", async (_, change) => {
  const library = openLibrary();
  await receive(library, courseWith(10));
  await library.store.save(runOn(10));
  const theirs = firstDraft(await library.drafts(), '', { ...MODE, level: courseLevel(courseWith(10)) });
  const editor = new Editor(MODE, theirs);
  await library.save(editor.revise());
  expect(await library.drafts()).toEqual([theirs]);

  editor.edit(change);
  await library.save(editor.revise());
  expect(await library.drafts()).toHaveLength(2);
  await library.remove(await library.belongingsOf(editor.draft.value));
  expect(await library.drafts()).toEqual([theirs]);
  expect(await library.runsOn(idOf(10))).toHaveLength(1);
});

test("a file is never a revision of a friend's course", async () => {
  const library = openLibrary();
  await receive(library, courseWith(10));
  await library.addFromFile(courseWith(11));
  expect(await gapsIn(library)).toEqual([10, 11]);
});

test("a ranking's tabs tell revisions apart by their numbers, which stay, and namesakes as the list does", async () => {
  const library = openLibrary();
  await library.addFromFile(courseWith(10));
  await library.save(revised(edit(await library.addFromFile(courseWith(11)), 10)));
  await library.addFromFile(withGaps('Dock', 5, 5));
  await receive(library, withGaps('Dock', 6, 6));
  await library.save(revised(newDraft(withGaps('Remix', 6, 6))));
  const levels = [courseWith(10), courseWith(11), withGaps('', 6, 6), withGaps('', 5, 5)].map(courseLevel);
  for (const { kind, id } of levels) await library.store.save(runOn(10, { level: { kind, id } }));
  const ranking = { ...RANKINGS.course, level: levels[0] };
  const view = await readRanking(library.store, new Notices(), { opened: ranking, ranking, pageEnds: [] });
  const titles = levels.map(({ id }) => view.levelTitles[view.levels.findIndex((level) => level?.id === id)]);
  expect(titles).toEqual(['Dock, revision 1', 'Dock, revision 2', 'Dock', 'Dock (2)']);
});

test('deleting takes the revisions with their runs and practice, but for those that another draft has, and can be undone', async () => {
  const library = openLibrary();
  const { store } = library;
  await library.addFromFile(courseWith(10));
  const draft = await library.addFromFile(courseWith(11));
  await library.save(revised(newDraft(courseWith(10, 'Twin'))));
  const practice = { origin: 'practice' };
  const staying = [runOn(10), runOn(10, practice), runOn(12, practice), aRun(practice)];
  for (const run of [...staying, runOn(11), runOn(11, { speed: 50 }), runOn(11, practice)]) await store.save(run);
  const contents = async () => Object.values((await store.items.everything()).holdings).map((items) => new Set(items));
  const before = await contents();

  const belongings = await library.belongingsOf(draft);
  await library.remove(belongings);
  expect((await library.drafts()).map(({ course }) => course.name)).toEqual(['Twin']);
  expect(await store.items.all('runs')).toEqual(staying);
  expect((await store.levels('course')).map(({ id }) => id)).toEqual([idOf(10)]);
  await library.restore(belongings);
  expect(await contents()).toEqual(before);
});

test('a backup carries drafts and revisions, and an older one takes back no edit', async () => {
  const home = openLibrary();
  const played = await home.addFromFile(courseWith(10));
  const backUp = async () => readBackupFile(backupFile((await home.store.items.everything()).holdings), catalog);
  const older = await backUp();
  const draft = changed(played, { course: courseWith(11) });
  await home.save(draft);
  const newer = await backUp();

  for (const backups of [
    [older, newer],
    [newer, older],
  ]) {
    startAfresh();
    const away = openLibrary();
    for (const { holdings } of backups) await away.store.items.merge(holdings);
    expect(await away.drafts()).toEqual([{ ...draft, sitting: undefined }]);
  }
});

test('a draft from a later release is left out, and left alone', async () => {
  const library = openLibrary();
  const draft = { name: 'Later', walls: [[16, 9, 40, 0, 0, 0, 0, 0, 7]] };
  await library.store.items.put('entries', { id: 'a', kind: 'course', draft, revisions: [], date: 1, win: null });
  await library.addFromFile(courseWith(10, 'Later'));
  expect(await library.drafts()).toHaveLength(1);
  expect((await library.store.items.get('entries', 'a')).draft).toEqual(draft);
});

const edit = (draft, gap) => changed(draft, { course: courseWith(gap) });
const gapsIn = async (library) => (await library.drafts()).map(({ course }) => course.walls[0].gap).sort();

/** Each has a database of its own, which it keeps once it has opened it. */
async function openBrowser() {
  startAfresh();
  const library = openLibrary();
  await library.drafts();
  return library;
}

async function carryBackup(from, to) {
  const file = backupFile((await from.store.items.everything()).holdings);
  return (await to.store.items.merge((await readBackupFile(file, catalog)).holdings)).entries.length;
}

test('a course edited in two browsers is two courses in each, however often backups go to and fro', async () => {
  const [home, away] = [await openBrowser(), await openBrowser()];
  await home.addFromFile(courseWith(10));
  await carryBackup(home, away);
  await home.save(edit((await home.drafts())[0], 11));
  const edited = edit((await away.drafts())[0], 12);
  await away.save(edited);
  expect([await carryBackup(away, home), await carryBackup(away, home), await carryBackup(home, away)]).toEqual([
    1, 0, 1,
  ]);

  await away.save(edit(edited, 13));
  expect([await carryBackup(away, home), await carryBackup(home, away)]).toEqual([0, 0]);
  for (const library of [home, away]) expect(await gapsIn(library)).toEqual([11, 13]);
});

test('a course that was only played in one browser, or given the same edit in both, stays one course', async () => {
  const [home, away] = [await openBrowser(), await openBrowser()];
  await home.save(edit(newDraft(courseWith(9)), 10));
  await carryBackup(home, away);
  await away.save(revised((await away.drafts())[0]));
  await home.save(edit((await home.drafts())[0], 11));
  await carryBackup(away, home);
  await away.save(edit((await away.drafts())[0], 11));
  await carryBackup(away, home);
  expect(await home.drafts()).toMatchObject([{ course: courseWith(11), revisions: [idOf(10)] }]);
});

test('of two tabs that edit one course at once, each goes on with its own version', async () => {
  const library = openLibrary();
  await library.addFromFile(courseWith(10));
  const [start] = await library.drafts();
  const [first, second] = [edit(start, 11), edit(start, 12)];
  for (const draft of [first, second]) await library.save(draft);
  expect(await library.newerThan(first)).toBeNull();
  const followed = await library.newerThan(second);
  expect([followed.course === second.course, followed.id === first.id]).toEqual([true, false]);
  expect(await library.newerThan(followed)).toBeNull();
  expect(await library.newerThan(start)).toMatchObject({ id: start.id, course: first.course });
});

test('an edit made with the clock at 2099 is earlier than those made after the clock is put right', async () => {
  const library = openLibrary();
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.UTC(2099));
  const future = edit(newDraft(courseWith(9)), 10);
  await library.save(future);
  const backup = (await library.store.items.everything()).holdings;
  clock.mockReturnValue(Date.UTC(2026));
  await library.save(edit(newDraft(courseWith(9)), 11));
  expect(await library.drafts()).toMatchObject([{ course: courseWith(11) }, { course: courseWith(10) }]);

  clock.mockReturnValue(Date.UTC(2027));
  await library.save(edit(future, 12));
  await library.store.items.merge(backup);
  expect(await library.drafts()).toMatchObject([
    { course: courseWith(12), date: Date.UTC(2027) },
    { course: courseWith(11) },
  ]);
});

test('with storage full, edits take the room of one and outlast a reload, and deleting and Undo still work', async () => {
  let draft = await openLibrary().addFromFile(courseWith(10));
  const makeRoom = fillDatabase();
  for (const gap of [11, 12, 13]) {
    draft = edit(draft, gap);
    await openLibrary().save(draft);
  }
  const reloaded = openLibrary();
  expect([journal.size, await gapsIn(reloaded)]).toEqual([1, [13]]);
  const belongings = await reloaded.belongingsOf(draft);
  await reloaded.remove(belongings);
  expect([journal.size, await gapsIn(openLibrary())]).toEqual([0, []]);
  await reloaded.restore(belongings);
  makeRoom();
  expect(await gapsIn(openLibrary())).toEqual([13]);
});

test("the second release's drafts open from its database and its journal, and edits go on from them", async () => {
  const written = (gap) => ({
    id: 'a',
    kind: 'course',
    draft: { name: 'Dock', walls: [[gap, 9, 40, 0, 0]] },
    revisions: [],
    date: gap,
    win: null,
  });
  await openLibrary().store.items.put('entries', written(10));
  journal.set(
    'freefall-arcade:journal:entries:a',
    JSON.stringify({ name: 'entries', replaces: true, item: seal(written(11)) }),
  );
  const makeRoom = fillDatabase();
  const library = openLibrary();
  expect(await gapsIn(library)).toEqual([11]);
  await library.save(edit((await library.drafts())[0], 12));
  makeRoom();
  await library.store.items.merge((await readBackupFile(backupFile({ entries: [written(11)] }), catalog)).holdings);
  expect([journal.size, await gapsIn(library)]).toEqual([0, [12]]);
});
