import { forceCloseDatabase } from 'fake-indexeddb';
import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { Refusal } from '../../src/core/refusal';
import { courseRow, runRow } from '../../src/platform/database-rows';
import { RunStore } from '../../src/platform/run-store';
import { useFakeDatabase } from '../support/fake-database';
import { aRun, BOARDS, DOCK } from '../support/stored-runs';

useFakeDatabase();

const NAME = 'freefall-arcade';
const [BEST, SECOND] = [aRun({ score: 99 }), aRun({ score: 1 })];
const CALLS = {
  add: [BEST],
  record: [BOARDS.sky],
  bestOnSeed: [BOARDS.sky, 1],
  page: [BOARDS.sky, { after: BEST }],
  count: [BOARDS.sky],
  placeOf: [BEST],
  recent: [BOARDS.sky, 3],
  ranking: [BOARDS.sky],
  stars: [],
  saveCourse: [DOCK],
  courses: [],
  course: ['id'],
  everything: [],
  merge: [{ runs: [BEST], courses: [] }],
};

async function expectEveryCallRefused(store, message) {
  for (const [method, parameters] of Object.entries(CALLS)) {
    const error = await store[method](...parameters).catch((thrown) => thrown);
    expect(error, method).toBeInstanceOf(Refusal);
    expect(error.message, method).toContain(message);
  }
}

test.each([
  ['an altered score', { ...runRow(BEST), run: { ...BEST, result: { ...BEST.result, score: 100 } } }],
  ['a later format', { ...runRow(BEST), run: { ...BEST, format: 2 } }],
  ['no run', { keys: runRow(BEST).keys }],
  ['another run’s keys', { keys: runRow(BEST).keys, run: aRun({ score: 0 }) }],
])('a row with %s is skipped, counted and kept, and a backup restores its run', async (_, row) => {
  const store = new RunStore();
  await store.add(SECOND);
  const raw = await openDB(NAME);
  const key = await raw.add('runs', row);
  expect(await store.page(BOARDS.sky)).toEqual({ runs: [SECOND], hasMore: false, unreadable: 1 });
  expect(await store.record(BOARDS.sky)).toEqual(SECOND);
  expect(await store.merge({ runs: [BEST, SECOND], courses: [] })).toEqual({ runs: 1, courses: 0 });
  expect(await store.ranking(BOARDS.sky)).toEqual([BEST, SECOND]);
  expect(await raw.get('runs', key)).toEqual(row);
});

test('junk and damaged courses are counted and kept, and a damaged run hides no stars', async () => {
  const store = new RunStore();
  await store.stars();
  const raw = await openDB(NAME);
  const starred = aRun({ ...BOARDS.room, outcome: 'won', stars: 3 });
  const damagedCourse = { ...courseRow(DOCK), course: { ...DOCK, walls: DOCK.walls.slice(1) } };
  for (const junk of [null, 'text', { ...runRow(starred), run: 7 }]) await raw.add('runs', junk);
  await raw.add('courses', damagedCourse);
  await store.add(starred);
  await store.saveCourse(DOCK);
  expect((await store.stars())[0]).toBe(3);
  expect(await store.everything()).toEqual({ runs: [starred], courses: [DOCK], unreadable: 4 });
  expect((await raw.getAll('courses'))[0]).toEqual(damagedCourse);
});

test('a newer tab may upgrade, after which this one refuses and changes nothing', async () => {
  const store = new RunStore();
  await store.add(SECOND);
  const newer = await openDB(NAME, 2);
  await expectEveryCallRefused(store, 'from a newer Freefall Arcade');
  expect(await newer.getAll('runs')).toEqual([runRow(SECOND)]);
});

test('a database without its stores is refused as damaged, until it is erased', async () => {
  (await openDB(NAME, 1)).close();
  const store = new RunStore();
  await expectEveryCallRefused(store, 'damaged');
  await store.erase();
  await store.add(BEST);
  expect(await store.record(BOARDS.sky)).toEqual(BEST);
});

test('a browser without IndexedDB refuses every call', async () => {
  vi.unstubAllGlobals();
  await expectEveryCallRefused(new RunStore(), 'refuses storage');
  await expect(new RunStore().erase()).rejects.toThrow('refuses storage');
});

test.each([
  [
    'at once',
    () => {
      throw new DOMException('', 'QuotaExceededError');
    },
  ],
  // This is how browsers report it: the transaction aborts with the error.
  ['later', ({ transaction }) => setImmediate(() => transaction._abort('QuotaExceededError'))],
])('storage that turns out full %s takes none of an import, and works again with room', async (_, fill) => {
  const store = new RunStore();
  await store.add(SECOND);
  const { add } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (row) {
    if (row.run?.id === BEST.id) fill(this);
    return add.call(this, row);
  });
  const holdings = { runs: [aRun({ score: 2 }), BEST, aRun({ score: 3 })], courses: [DOCK] };
  await expect(store.merge(holdings)).rejects.toThrow('storage is full');
  expect(await store.everything()).toEqual({ runs: [SECOND], courses: [], unreadable: 0 });
  full.mockRestore();
  expect(await store.merge(holdings)).toEqual({ runs: 3, courses: 1 });
});

test('a connection that the browser closes is opened again', async () => {
  const opens = vi.spyOn(indexedDB, 'open');
  const store = new RunStore();
  await store.add(BEST);
  forceCloseDatabase(opens.mock.results[0].value.result);
  await new Promise(setImmediate);
  expect(await store.record(BOARDS.sky)).toEqual(BEST);
});

test('waiting on a tab that never lets go ends in a message', async () => {
  const store = new RunStore();
  await store.add(BEST);
  const stubborn = await openDB(NAME);
  const upgrade = openDB(NAME, 2);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const refused = expect(new RunStore().add(SECOND)).rejects.toThrow('Another tab');
  await vi.runAllTimersAsync();
  await refused;
  stubborn.close();
  expect(await (await upgrade).count('runs')).toBe(1);
});

test('erasing reaches other tabs, and no other database', async () => {
  const theirs = await openDB('theirs', 1, {
    upgrade: (database) => database.createObjectStore('notes').put('kept', 1),
  });
  const [one, other] = [new RunStore(), new RunStore()];
  await other.merge({ runs: [BEST], courses: [DOCK] });
  await one.erase();
  expect(await other.everything()).toEqual({ runs: [], courses: [], unreadable: 0 });
  expect(await theirs.get('notes', 1)).toBe('kept');
});
