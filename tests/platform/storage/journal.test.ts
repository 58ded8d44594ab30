import { expect, test, vi } from 'vitest';
import { Journal } from '../../../src/platform/storage/journal';
import { RunStore } from '../../../src/platform/storage/run-store';
import { startAfresh, useFakeDatabase } from '../../support/fake-database';
import { useFakeTabs } from '../../support/fake-tabs';
import { catalog } from '../../support/modes';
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
  expect(tabs.items.size).toBe(0);
});

test('a run that a full database refused is added once there is room, and reading goes on meanwhile', async () => {
  const store = new RunStore(catalog);
  const full = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await expect(store.save(RUN)).rejects.toThrow('storage is full');
  expect(await store.record(RANKINGS.course)).toBeNull();
  full.mockRestore();
  expect(await new RunStore(catalog).record(RANKINGS.course)).toEqual(RUN);
});

test('a full localStorage costs no run while the database works', async () => {
  vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await new RunStore(catalog).save(RUN);
  expect(await new RunStore(catalog).record(RANKINGS.course)).toEqual(RUN);
});

test('an entry that is written again while it is being moved stays', () => {
  const journal = new Journal(catalog);
  const renamed = { ...DOCK, content: { ...DOCK.content, name: 'Renamed' } };
  journal.add({ name: 'levels', item: DOCK, replaces: true });
  const [moved] = journal.entries();
  journal.add({ name: 'levels', item: renamed, replaces: true });
  journal.remove(moved);
  expect(journal.entries().map(({ write }) => write.item)).toEqual([renamed]);
});

test("unreadable entries are left alone until everything is erased, and another app's for good", async () => {
  await saveAndCrash(RUN);
  const [[key, text]] = tabs.items;
  const strays = ['{', 'null', text.replace('"score":10', '"score":99'), text.replace('"runs"', '"pets"')];
  for (const [index, stray] of strays.entries()) tabs.items.set(`${key}${index}`, stray);
  tabs.items.set('another-app', 'kept');
  const store = new RunStore(catalog);
  expect(await store.items.all('runs')).toEqual([RUN]);
  expect([...tabs.items.values()]).toEqual([...strays, 'kept']);
  await saveAndCrash(aRun());
  await store.erase();
  expect([await store.items.all('runs'), [...tabs.items.values()]]).toEqual([[], ['kept']]);
});
