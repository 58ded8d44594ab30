import { expect, test, vi } from 'vitest';
import { catalog } from '../../../harness/modes';
import { daysPlayed, runsOfDay } from '../../../src/platform/storage/daily-runs';
import { Journal } from '../../../src/platform/storage/journal';
import { RunStore } from '../../../src/platform/storage/run-store';
import { dailySeed } from '../../../src/runs/setup/daily';
import { fillDatabase, noRoom, startAfresh, useFakeDatabase } from '../../support/fake-database';
import { useFakeTabs } from '../../support/fake-tabs';
import { aRun, DOCK, holdingsOf, RANKINGS } from '../../support/stored-runs';

useFakeDatabase();
const tabs = useFakeTabs();

const RUN = aRun(RANKINGS.course);

/** The tab ends as `save` returns: nothing that it has started reaches the database. */
function saveAndCrash(run, level) {
  const { indexedDB } = globalThis;
  startAfresh();
  vi.spyOn(localStorage, 'removeItem').mockImplementation(() => {});
  const saving = new RunStore(catalog).save(run, level);
  const left = new Map(tabs.items);
  vi.stubGlobal('indexedDB', indexedDB);
  return saving.then(() => {
    vi.restoreAllMocks();
    return left;
  });
}

test('a run and its level are journalled before save returns, and two later tabs store them once', async () => {
  expect((await saveAndCrash(RUN, DOCK)).size).toBe(2);
  const found = await Promise.all(
    [new RunStore(catalog), new RunStore(catalog)].map(({ items }) => items.everything()),
  );
  for (const { holdings } of found) expect(holdings).toEqual(holdingsOf({ runs: [RUN], levels: [DOCK] }));
  await vi.waitFor(() => expect(tabs.items.size).toBe(0));
});

test('what a full database refuses is seen by every read, in every tab, and is added once there is room', async () => {
  const day = '2026-01-02';
  const [daily, starred] = [
    aRun({ seed: dailySeed(RANKINGS.sky, day), origin: 'daily' }),
    aRun({ ...RANKINGS.room, stars: 5 }),
  ];
  const onTrouble = vi.fn();
  const makeRoom = fillDatabase();
  for (const run of [daily, starred]) await new RunStore(catalog).save(run, DOCK);

  const reloaded = new RunStore(catalog, { onTrouble });
  expect(await reloaded.record(RANKINGS.sky)).toEqual(daily);
  expect([await daysPlayed(reloaded), await runsOfDay(reloaded, day)]).toEqual([new Set([day]), [daily]]);
  expect(await reloaded.stars(RANKINGS.room)).toEqual(new Map([[1, 5]]));
  expect([await reloaded.level(DOCK), await reloaded.items.count('runs')]).toEqual([DOCK, 2]);
  expect(new Set((await reloaded.items.everything()).holdings.runs)).toEqual(new Set([daily, starred]));
  expect(onTrouble.mock.calls, 'told once, unasked').toEqual([[expect.stringContaining('runs and courses are kept')]]);

  makeRoom();
  await reloaded.save(RUN);
  expect([tabs.items.size, await reloaded.items.count('runs'), onTrouble.mock.lastCall]).toEqual([0, 3, [null]]);
});

test('with no room in the journal either, the notice says what closing the tab would lose, and a backup has it', async () => {
  const store = new RunStore(catalog);
  fillDatabase();
  vi.spyOn(localStorage, 'setItem').mockImplementation(noRoom);
  await expect(store.save(RUN)).rejects.toThrow('runs and courses will be lost when this tab closes');
  expect((await store.items.everything()).holdings.runs).toEqual([RUN]);
});

test('reading writes nothing and tells no other tab, even while writes are waiting', async () => {
  const [reader, writer] = [new RunStore(catalog), new RunStore(catalog)];
  const [told, transactions] = [
    vi.spyOn(BroadcastChannel.prototype, 'postMessage'),
    vi.spyOn(IDBDatabase.prototype, 'transaction'),
  ];
  const makeRoom = fillDatabase();
  await writer.save(RUN);
  makeRoom();
  await Promise.all([reader.items.all('runs'), reader.record(RANKINGS.course)]);
  expect(transactions.mock.calls.map(([, mode]) => mode ?? 'readonly')).toEqual(['readwrite', 'readonly', 'readonly']);
  expect(told).toHaveBeenCalledOnce();
});

test('a full localStorage costs no run while the database works', async () => {
  vi.spyOn(localStorage, 'setItem').mockImplementation(noRoom);
  await new RunStore(catalog).save(RUN);
  expect(await new RunStore(catalog).record(RANKINGS.course)).toEqual(RUN);
});

test('an entry that is written again while it is being moved stays', () => {
  const journal = new Journal(catalog);
  const renamed = { ...DOCK, content: { ...DOCK.content, name: 'Renamed' } };
  journal.add({ name: 'levels', item: DOCK, replaces: true });
  const moved = journal.waiting();
  journal.add({ name: 'levels', item: renamed, replaces: true });
  journal.remove(moved);
  expect(journal.waiting().map(({ item }) => item)).toEqual([renamed]);
});

test("unreadable entries are left alone until everything is erased, and another app's for good", async () => {
  await saveAndCrash(RUN);
  const [[key, text]] = tabs.items;
  const strays = ['{', 'null', text.replace('"score":10', '"score":99'), text.replace('"runs"', '"pets"')];
  for (const [index, stray] of strays.entries()) tabs.items.set(`${key}${index}`, stray);
  tabs.items.set('another-app', 'kept');
  const store = new RunStore(catalog);
  expect(await store.items.all('runs')).toEqual([RUN]);
  await vi.waitFor(() => expect([...tabs.items.values()]).toEqual([...strays, 'kept']));
  await saveAndCrash(aRun());
  await store.erase();
  expect([await store.items.all('runs'), [...tabs.items.values()]]).toEqual([[], ['kept']]);
});
