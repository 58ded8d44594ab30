import { forceCloseDatabase } from 'fake-indexeddb';
import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { catalog } from '../../../harness/modes';
import { Refusal } from '../../../src/core/refusal';
import { rowOf } from '../../../src/platform/storage/rows';
import { RunStore } from '../../../src/platform/storage/run-store';
import { DATABASE_VERSION } from '../../../src/platform/storage/upgrade';
import { seal } from '../../../src/records/collection';
import { LEVELS } from '../../../src/records/level-collection';
import { RUNS } from '../../../src/records/run-collection';
import { useFakeDatabase } from '../../support/fake-database';
import { aRun, DOCK, holdingsOf, RANKINGS } from '../../support/stored-runs';

useFakeDatabase();

const NAME = 'freefall-arcade';
const [BEST, SECOND] = [aRun({ score: 99 }), aRun({ score: 1 })];
const runRow = (run) => rowOf(RUNS, run, catalog);
const CALLS = [
  (store) => store.record(RANKINGS.sky),
  (store) => store.bestOnLevel(RANKINGS.sky, BEST.level),
  (store) => store.runsOnLevel(RANKINGS.sky, BEST.level),
  (store) => store.page(RANKINGS.sky, BEST),
  (store) => store.count(RANKINGS.sky),
  (store) => store.rankOf(BEST),
  (store) => store.recent(RANKINGS.sky, 3),
  (store) => store.wholeRanking(RANKINGS.sky),
  (store) => store.rankings(RANKINGS.sky),
  (store) => store.stars(RANKINGS.room),
  (store) => store.fillInPars(async () => 1),
  (store) => store.levels('course'),
  (store) => store.level(DOCK),
  (store) => store.save(BEST),
  (store) => store.items.put('levels', DOCK),
  (store) => store.items.remove({ levels: [DOCK] }),
  (store) => store.items.everything(),
  (store) => store.items.merge({ runs: [BEST] }),
];

async function expectEveryCallRefused(store, message) {
  for (const call of CALLS) {
    const error = await call(store).catch((thrown) => thrown);
    expect(error, String(call)).toBeInstanceOf(Refusal);
    expect(error.message, String(call)).toContain(message);
  }
}

test.each([
  ['an altered score', { ...runRow(BEST), item: { ...seal(BEST), result: { ...BEST.result, score: 100 } } }],
  ['a later format', { ...runRow(BEST), item: seal({ ...BEST, format: 3 }) }],
  ['later rules', { ...runRow(BEST), item: seal({ ...BEST, rules: 99 }) }],
  ['no run', { keys: runRow(BEST).keys }],
  ['another run’s keys', { keys: runRow(BEST).keys, item: seal(aRun({ score: 0 })) }],
])('a row with %s is skipped, counted and kept, and a backup restores its run', async (_, row) => {
  const store = new RunStore(catalog);
  await store.save(SECOND);
  const raw = await openDB(NAME);
  const key = await raw.add('runs', row);
  expect(await store.page(RANKINGS.sky)).toEqual({ runs: [SECOND], hasMore: false, unreadable: 1 });
  expect(await store.record(RANKINGS.sky)).toEqual(SECOND);
  expect(await store.items.merge({ runs: [BEST, SECOND] })).toEqual(holdingsOf({ runs: [BEST] }));
  expect(await store.wholeRanking(RANKINGS.sky)).toEqual([BEST, SECOND]);
  expect(await raw.get('runs', key)).toEqual(row);
});

test('junk and damaged courses are counted and kept, and a damaged run hides no stars', async () => {
  const store = new RunStore(catalog);
  await store.stars(RANKINGS.room);
  const raw = await openDB(NAME);
  const starred = aRun({ ...RANKINGS.room, outcome: 'won', stars: 3 });
  const damagedCourse = { ...rowOf(LEVELS, DOCK, catalog), item: { ...seal(DOCK), content: {} } };
  for (const junk of [null, 'text', { ...runRow(starred), item: 7 }]) await raw.add('runs', junk);
  await raw.add('levels', damagedCourse);
  await store.save(starred);
  await store.items.put('levels', DOCK);
  expect((await store.stars(RANKINGS.room)).get(1)).toBe(3);
  expect(await store.items.everything()).toEqual({
    holdings: holdingsOf({ runs: [starred], levels: [DOCK] }),
    unreadable: 4,
  });
  expect((await raw.getAll('levels'))[0]).toEqual(damagedCourse);
});

test('a newer tab may upgrade, after which this one refuses and changes nothing', async () => {
  const store = new RunStore(catalog);
  await store.save(SECOND);
  const newer = await openDB(NAME, DATABASE_VERSION + 1);
  await expectEveryCallRefused(store, 'from a newer Freefall Arcade');
  expect(await newer.getAll('runs')).toEqual([runRow(SECOND)]);
});

test('a database without its stores is refused as damaged, until it is erased', async () => {
  (await openDB(NAME, DATABASE_VERSION)).close();
  const store = new RunStore(catalog);
  await expectEveryCallRefused(store, 'damaged');
  await store.erase();
  await store.save(BEST);
  expect(await store.record(RANKINGS.sky)).toEqual(BEST);
});

test('a browser without IndexedDB refuses every call', async () => {
  vi.unstubAllGlobals();
  await expectEveryCallRefused(new RunStore(catalog), 'refuses storage');
  await expect(new RunStore(catalog).erase()).rejects.toThrow('refuses storage');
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
  const store = new RunStore(catalog);
  await store.save(SECOND);
  const { add } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (row) {
    if (row.item.id === BEST.id) fill(this);
    return add.call(this, row);
  });
  const holdings = { runs: [aRun({ score: 2 }), BEST, aRun({ score: 3 })], levels: [DOCK] };
  await expect(store.items.merge(holdings)).rejects.toThrow('storage is full');
  expect(await store.items.everything()).toEqual({ holdings: holdingsOf({ runs: [SECOND] }), unreadable: 0 });
  full.mockRestore();
  expect(await store.items.merge(holdings)).toEqual(holdingsOf(holdings));
});

test('a connection that the browser closes is opened again', async () => {
  const opens = vi.spyOn(indexedDB, 'open');
  const store = new RunStore(catalog);
  await store.save(BEST);
  forceCloseDatabase(opens.mock.results[0].value.result);
  await new Promise(setImmediate);
  expect(await store.record(RANKINGS.sky)).toEqual(BEST);
});

test('a connection that is cut without a word costs no read and no write', async () => {
  const opens = vi.spyOn(indexedDB, 'open');
  const cut = () => opens.mock.results.at(-1).value.result.close();
  const store = new RunStore(catalog);
  await store.save(SECOND);
  cut();
  expect(await Promise.all([store.record(RANKINGS.sky), store.count(RANKINGS.sky)])).toEqual([SECOND, 1]);
  cut();
  await store.save(BEST);
  expect(await new RunStore(catalog).record(RANKINGS.sky)).toEqual(BEST);
});

test('waiting on a tab that never lets go ends in a message', async () => {
  const store = new RunStore(catalog);
  await store.save(BEST);
  const stubborn = await openDB(NAME);
  const upgrade = openDB(NAME, DATABASE_VERSION + 1);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const refused = expect(new RunStore(catalog).save(SECOND)).rejects.toThrow('Another tab');
  await vi.runAllTimersAsync();
  await refused;
  stubborn.close();
  expect(await (await upgrade).count('runs')).toBe(1);
});

test('erasing reaches other tabs, and no other database', async () => {
  const theirs = await openDB('theirs', 1, {
    upgrade: (database) => database.createObjectStore('notes').put('kept', 1),
  });
  const [one, other] = [new RunStore(catalog), new RunStore(catalog)];
  await other.items.merge({ runs: [BEST], levels: [DOCK] });
  await one.erase();
  expect(await other.items.everything()).toEqual({ holdings: holdingsOf(), unreadable: 0 });
  expect(await theirs.get('notes', 1)).toBe('kept');
});
