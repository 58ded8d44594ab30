import { expect, test } from 'vitest';
import { courseLevel } from '../../../../../src/games/flappy-block/courses/course-levels';
import { withinLimits } from '../../../../../src/games/flappy-block/editor/edits';
import { changed, Library, newEntry, revised } from '../../../../../src/games/flappy-block/page/courses/library';
import { readBackupFile } from '../../../../../src/platform/storage/backup-file';
import { RunStore } from '../../../../../src/platform/storage/run-store';
import { startAfresh, useFakeDatabase } from '../../../../support/fake-database';
import { catalog } from '../../../../support/modes';
import { openReleasedDatabase, RELEASED_ROWS } from '../../../../support/released-saves';
import { aRun, backupFile, RANKINGS } from '../../../../support/stored-runs';

useFakeDatabase();

const courseWith = (gap, name = 'Dock') => ({ name, walls: [withinLimits({ gap, fan: 2 })] });
const idOf = (gap) => courseLevel(courseWith(gap)).id;
const runOn = (gap, fields = {}) => aRun({ ...RANKINGS.course, level: { kind: 'course', id: idOf(gap) }, ...fields });
const openLibrary = () => new Library(new RunStore(catalog));

test('a course that the first release stored is an entry, with its runs', async () => {
  (await openReleasedDatabase()).close();
  const library = openLibrary();
  const [{ id, course }] = RELEASED_ROWS.courses.map((row) => row.value ?? row);
  expect(await library.entries()).toMatchObject([{ course, revisions: [id] }]);
  expect(await library.runsOn(id)).not.toEqual([]);
});

test('three edits of one file are one entry with three revisions, whether opened today or stored before', async () => {
  const library = openLibrary();
  for (const gap of [10, 11]) await library.store.items.put('levels', courseLevel(courseWith(gap)));
  expect(await library.entries()).toMatchObject([{ course: courseWith(11), revisions: [10, 11].map(idOf) }]);
  await library.addFromFile(courseWith(12));
  await library.addFromFile(courseWith(12));
  expect(await library.entries()).toMatchObject([{ course: courseWith(12), revisions: [10, 11, 12].map(idOf) }]);
});

test('a file keeps the draft that it replaces as a revision', async () => {
  const library = openLibrary();
  await library.save(changed(newEntry(courseWith(10))));
  await library.addFromFile(courseWith(11));
  expect((await library.store.level({ kind: 'course', id: idOf(10) })).content).toEqual(courseWith(10));
});

test("a friend's link is added once, and never replaces or renames a course of yours", async () => {
  const library = openLibrary();
  await library.addFromFile(courseWith(10));
  for (const course of [courseWith(11), courseWith(11), courseWith(10, 'Mine now')]) await library.addFromLink(course);
  expect((await library.entries()).map(({ course }) => course)).toEqual(
    expect.arrayContaining([courseWith(10), courseWith(11)]),
  );
  expect(await library.entries()).toHaveLength(2);
});

test('deleting takes the revisions with their runs and practice, but for those that another entry has, and can be undone', async () => {
  const library = openLibrary();
  const { store } = library;
  await library.addFromFile(courseWith(10));
  const entry = await library.addFromFile(courseWith(11));
  await library.save(revised(newEntry(courseWith(10, 'Twin'))));
  const practice = { origin: 'practice' };
  const staying = [runOn(10), runOn(10, practice), runOn(12, practice), aRun(practice)];
  for (const run of [...staying, runOn(11), runOn(11, { speed: 50 }), runOn(11, practice)]) await store.save(run);
  const contents = async () => Object.values((await store.items.everything()).holdings).map((items) => new Set(items));
  const before = await contents();

  const belongings = await library.belongingsOf(entry);
  await library.remove(belongings);
  expect((await library.entries()).map(({ course }) => course.name)).toEqual(['Twin']);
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
    expect(await away.entries()).toEqual([draft]);
  }
});

test('an entry from a later release is left out, and left alone', async () => {
  const library = openLibrary();
  const draft = { name: 'Later', walls: [[16, 9, 40, 0, 0, 0, 0, 0, 7]] };
  await library.store.items.put('entries', { id: 'a', kind: 'course', draft, revisions: [], date: 1, win: null });
  await library.addFromFile(courseWith(10, 'Later'));
  expect(await library.entries()).toHaveLength(1);
  expect((await library.store.items.get('entries', 'a')).draft).toEqual(draft);
});
