import { beforeEach, expect, test, vi } from 'vitest';
import { catalog } from '../../harness/modes';
import { eraseEverything, importBackup } from '../../src/app/data/backups';
import { adviseOnce, RUNS_WORTH_KEEPING } from '../../src/app/data/storage-advice';
import { Notices } from '../../src/page/notices';
import { SettingsStore } from '../../src/platform/settings-store';
import { RunStore } from '../../src/platform/storage/run-store';
import { useFakeDatabase } from '../support/fake-database';
import { useFakeTabs } from '../support/fake-tabs';
import { aRun, backupFile, DOCK } from '../support/stored-runs';

useFakeDatabase();
const tabs = useFakeTabs();

const RUNS = Array.from({ length: RUNS_WORTH_KEEPING }, (_, score) => aRun({ score }));
let services: { store: RunStore; settings: SettingsStore; notices: Notices };
beforeEach(() => {
  vi.stubGlobal('removeEventListener', vi.fn());
  services = { store: new RunStore(catalog), settings: new SettingsStore(), notices: new Notices() };
});

async function adviceGiven(isPersistent = false) {
  vi.stubGlobal('navigator', { storage: { persisted: async () => isPersistent } });
  services.notices.dismiss();
  await adviseOnce(services);
  return services.notices.current.value?.text ?? null;
}

test('only a player with something to lose, in a browser that may delete it, is advised, and only once', async () => {
  await services.store.items.merge({ runs: RUNS.slice(1) });
  expect(await adviceGiven()).toBeNull();
  await services.store.save(RUNS[0]);
  expect(await adviceGiven(true)).toBeNull();
  expect(await adviceGiven()).toMatch(/seven days.*backup.*install/);
  expect(await adviceGiven()).toBeNull();
});

test('an import counts what was new and names what was left out, and erasing leaves nothing', async () => {
  await services.store.save(RUNS[0]);
  await importBackup(services, backupFile({ runs: RUNS, levels: [DOCK] }, { name: 'Ada', theme: 'a later one' }));
  expect(services.notices.current.value.text).toMatch(/^Imported 9 new runs and 1 new course\. .* left out/);
  expect(services.settings.current.value.name).toBe('Ada');
  await eraseEverything(services);
  expect([await services.store.items.count('runs'), tabs.items.size]).toEqual([0, 0]);
});

test('an import counts a course once, however many revisions it has', async () => {
  const draft = { id: 'dock', kind: 'course', draft: 0, revisions: [DOCK.id], date: 1, win: null };
  const later = { ...DOCK, id: 'later' };
  const backups = [
    { entries: [draft], levels: [DOCK] },
    { entries: [{ ...draft, revisions: [DOCK.id, later.id], date: 2 }], levels: [DOCK, later] },
    { entries: [{ ...draft, id: 'never played', revisions: [] }] },
  ];
  const told = [];
  for (const holdings of backups) {
    await importBackup(services, backupFile(holdings));
    told.push(services.notices.current.value.text);
  }
  expect(told).toEqual(['course', 'revision', 'course'].map((noun) => `Imported 0 new runs and 1 new ${noun}.`));
});

test('erasing takes the name and the settings even where the database is refused', async () => {
  services.settings.change({ name: 'Ada' });
  vi.stubGlobal('indexedDB', undefined);
  await expect(eraseEverything(services)).rejects.toThrow('refuses storage');
  expect([services.settings.current.value.name, tabs.items.size]).toEqual(['', 0]);
});

test('an import that is cancelled leaves runs and settings as they were', async () => {
  const importing = importBackup(services, backupFile({ runs: RUNS }, { name: 'Ada' }));
  services.notices.work.value[0].controller.abort();
  await expect(importing).rejects.toThrow('aborted');
  expect([await services.store.items.count('runs'), tabs.items.size, services.notices.work.value]).toEqual([0, 0, []]);
});
