// The formats that came after the first release. Like its fixtures, these are never regenerated.

import { expect, test } from 'vitest';
import { catalog } from '../harness/modes';
import { decodeCourse } from '../src/games/flappy-block/courses/course-code';
import { readCourse } from '../src/games/flappy-block/courses/read-course';
import { mergeSettings } from '../src/platform/merge-settings';
import { SettingsStore } from '../src/platform/settings-store';
import { readBackupFile } from '../src/platform/storage/backup-file';
import { replayStored } from '../src/platform/storage/replay-stored';
import { RunStore } from '../src/platform/storage/run-store';
import { rankingOf } from '../src/records/ranking';
import { decodeReplay } from '../src/runs/codes/replay-code';
import database from './fixtures/database-2.json';
import { useFakeDatabase } from './support/fake-database';
import { useFakeTabs } from './support/fake-tabs';
import { fixture, openReleasedDatabase } from './support/released-saves';

useFakeDatabase();
const tabs = useFakeTabs();

const PLAIN = { blackBox: false, bone: null };
const COURSE = {
  name: 'The engine room',
  walls: [
    { ...PLAIN, gap: 16, height: 12, spacing: 44, slide: 3 },
    { ...PLAIN, gap: 15, height: 12, spacing: 48, blackBox: true, fan: -2 },
    { ...PLAIN, gap: 16, height: 16, spacing: 60, bone: 17, press: 6 },
  ],
};
const SETTINGS = {
  name: '犬 =2',
  playerId: 12345,
  ghosts: 'next',
  steering: 'sides',
  vibration: false,
  keys: { left: ['KeyJ', 'ArrowLeft'] },
};
const SAVED = JSON.parse(fixture('backup-2.json'));

async function expectWhole(store, settings) {
  const { holdings, unreadable } = await store.items.everything();
  const withoutChecks = (items) => items.map(({ check: _, ...item }) => item);
  expect(unreadable).toBe(0);
  for (const name of ['runs', 'levels', 'entries', 'challenges']) {
    expect(SAVED[name].length).toBeGreaterThan(0);
    expect(holdings[name]).toMatchObject(withoutChecks(SAVED[name]));
  }
  expect(holdings.levels[0].content).toEqual(COURSE);
  for (const run of holdings.runs) {
    expect((await store.page(rankingOf(run, run.speed))).runs).toEqual([run]);
    await expect(replayStored(store, run)).resolves.toMatchObject({ setup: { rules: run.rules, level: run.level } });
  }
  expect(await store.stars({ game: 'flappy-block', mode: 'escape', rules: 1 })).toEqual(new Map([[11, 0b111]]));
  expect(settings.current.value).toMatchObject(SETTINGS);
}

test('a course with machines reads the same from its file and from its link', () => {
  expect(readCourse(fixture('course-machines.csv'), 'course.csv')).toEqual(COURSE);
  expect(decodeCourse(fixture('course-link-1.txt').toString())).toEqual(COURSE);
});

test('a replay of format 2 plays to its result', async () => {
  expect(await decodeReplay(catalog, fixture('replay-format-2.txt').toString())).toMatchObject({
    replay: { setup: { rules: 1, level: { id: 'ece4fad39b25888c', content: COURSE } } },
    result: { ticks: 1169, score: 3, outcome: 'won' },
  });
});

test('a backup of format 2 opens whole', async () => {
  const [store, settings] = [new RunStore(catalog), new SettingsStore()];
  const backup = await readBackupFile(new Blob([fixture('backup-2.json')]), catalog);
  await store.items.merge(backup.holdings);
  expect(mergeSettings(settings, backup.settings)).toBeNull();
  await expectWhole(store, settings);
});

test('a database of version 2 and its settings open whole', async () => {
  const rows = Object.fromEntries(Object.entries(database.stores).map(([name, { rows }]) => [name, rows]));
  (await openReleasedDatabase(rows, database)).close();
  for (const [key, text] of Object.entries(database.localStorage)) tabs.items.set(key, text);
  await expectWhole(new RunStore(catalog), new SettingsStore());
});
