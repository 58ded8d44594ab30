import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { catalog } from '../../../harness/modes';
import { readBackupFile } from '../../../src/platform/storage/backup-file';
import { BATCH_SIZE } from '../../../src/platform/storage/rows';
import { RunStore } from '../../../src/platform/storage/run-store';
import { useFakeDatabase } from '../../support/fake-database';
import { useFakeTabs } from '../../support/fake-tabs';
import { fixture, openReleasedDatabase, RELEASED_ROWS } from '../../support/released-saves';
import { aRun } from '../../support/stored-runs';

useFakeDatabase();
useFakeTabs();

const NAME = 'freefall-arcade';
const { runs: RUN_ROWS, courses: COURSE_ROWS } = RELEASED_ROWS;

test('damaged and repeated rows are carried over untouched, and a backup restores what they held', async () => {
  const [first, ...sound] = RUN_ROWS;
  const damaged = {
    runs: [{ ...first, run: { ...first.run, par: 1 } }, null, 'text', sound[0]],
    courses: [{ ...COURSE_ROWS[0], id: 'another' }],
  };
  (await openReleasedDatabase({ runs: [...sound, ...damaged.runs], courses: damaged.courses })).close();
  const store = new RunStore(catalog);
  expect(await store.items.everything()).toMatchObject({ holdings: { runs: { length: sound.length } }, unreadable: 5 });
  const raw = await openDB(NAME);
  expect([(await raw.getAll('runs')).slice(sound.length), await raw.getAll('levels')]).toEqual(Object.values(damaged));
  const added = await store.items.merge((await readBackupFile(new Blob([fixture('backup.json')]), catalog)).holdings);
  expect(added).toMatchObject({ runs: [{ id: first.run.id }], levels: [{ id: COURSE_ROWS[0].id }] });
});

test('a long upgrade reports its progress, and then its end', async () => {
  (await openReleasedDatabase({ runs: Array(4 * BATCH_SIZE).fill('a row'), courses: [] })).close();
  const onUpgrade = vi.fn();
  await new RunStore(catalog, { onUpgrade }).items.count('runs');
  expect(onUpgrade.mock.calls.flat()).toEqual([0.25, 0.5, 0.75, null]);
});

test.each([
  [
    'at once',
    () => {
      throw new DOMException('', 'QuotaExceededError');
    },
  ],
  ['later', ({ transaction }) => setImmediate(() => transaction._abort('QuotaExceededError'))],
])(
  'an upgrade that runs out of room %s changes nothing, leaves all fit for a backup, and works after a reload',
  async (_, fill) => {
    (await openReleasedDatabase()).close();
    const { add } = IDBObjectStore.prototype;
    const full = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (row) {
      if (row.keys?.id === RUN_ROWS[3].run.id) fill(this);
      return add.call(this, row);
    });
    const store = new RunStore(catalog);
    const played = aRun();
    await expect(store.save(played)).rejects.toThrow(/too full to update.*save a backup, erase everything, and import/);
    full.mockClear();
    const backedUp = await store.items.everything();
    expect(full, 'the copy is not tried again').not.toHaveBeenCalled();
    const old = await openDB(NAME);
    expect([old.version, await old.getAll('runs'), await old.getAll('courses')]).toEqual([1, RUN_ROWS, COURSE_ROWS]);
    old.close();
    full.mockRestore();
    expect(await new RunStore(catalog).items.everything()).toEqual(backedUp);
    expect(backedUp.holdings).toMatchObject({
      runs: [...RUN_ROWS.map(({ run }) => ({ id: run.id })), played],
      levels: [{}],
    });

    await store.erase();
    await store.items.merge(backedUp.holdings);
    expect(await store.items.everything()).toEqual(backedUp);
  },
);

test('an old tab that hangs on holds the upgrade up under a message, and neither tab loses a run', async () => {
  const oldTab = await openReleasedDatabase({ runs: RUN_ROWS.slice(1), courses: COURSE_ROWS });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const store = new RunStore(catalog);
  const refused = expect(store.save(aRun())).rejects.toThrow('Another tab');
  await vi.runAllTimersAsync();
  await refused;
  await expect(store.items.count('runs'), 'without waiting again').rejects.toThrow('Another tab');

  await oldTab.add('runs', RUN_ROWS[0]);
  await new Promise((resolve) => {
    const stop = store.onChange(() => resolve(stop()));
    oldTab.close();
  });
  expect(await store.items.all('runs')).toHaveLength(RUN_ROWS.length + 1);
});
