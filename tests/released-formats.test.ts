// What players stored with a release must open in every later one. Never regenerate these fixtures.
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { readCourse } from '../src/courses/read-course';
import { dailySeed } from '../src/games/daily';
import { MODES } from '../src/games/registry';
import { RunStore } from '../src/platform/run-store';
import { SettingsStore } from '../src/platform/settings-store';
import { readBackup } from '../src/records/backup';
import { recordingOf } from '../src/records/recording-of';
import { decodeReplay } from '../src/runs/replay-code';
import { Run } from '../src/runs/run';
import database from './fixtures/database.json';
import replays from './fixtures/replays.json';
import { useFakeDatabase } from './support/fake-database';

useFakeDatabase();

const fixture = (name) => readFileSync(new URL(`./fixtures/${name}`, import.meta.url));

const COURSE = {
  name: 'The loading dock',
  walls: [
    { gap: 16, height: 10, spacing: 44, blackBox: false, bone: null },
    { gap: 13, height: 9, spacing: 40, blackBox: true, bone: null },
    { gap: 18, height: 9, spacing: 36, blackBox: false, bone: 17 },
  ],
};
const SETTINGS = {
  name: '犬 =1',
  theme: 'light',
  motion: 'reduced',
  speed: 80,
  effectsVolume: 60,
  musicVolume: 0,
  muted: true,
  keys: { left: ['KeyJ', 'ArrowLeft'] },
};
const STORED_RUNS = database.stores.runs.rows.map(({ run }) => run);

function expectWhole({ runs, courses }) {
  expect(courses).toEqual([COURSE]);
  expect(runs).toMatchObject(STORED_RUNS);
  for (const run of runs) expect(Run.replay(recordingOf(run, run.courseId && courses[0])).result()).toEqual(run.result);
}

test.each(replays)('the replay of $name plays to its result', ({ code, game, mode, seed, result }) => {
  expect(decodeReplay(code)).toMatchObject({ replay: { setup: { game, mode, seed } }, result });
});

test('every version of every mode has such a replay', () => {
  const setups = replays.map(({ code }) => decodeReplay(code).replay.setup);
  for (const { game, mode, version } of MODES)
    expect(setups).toContainEqual(expect.objectContaining({ game, mode, rules: version }));
});

test('a date keeps its daily seed', () => {
  expect(dailySeed({ game: 'sky-fight', mode: 'ace' }, '2026-12-25')).toBe(1281742190);
});

test('the course reads the same', () => {
  expect(readCourse(fixture('course.csv'), 'course.csv')).toEqual(COURSE);
});

test('the backup opens whole', () => {
  const backup = readBackup(fixture('backup.json'));
  expectWhole(backup);
  expect(backup.settings).toMatchObject(SETTINGS);
});

test('the stored database and settings open whole, with their rankings, records and stars', async () => {
  const written = await openDB(database.name, database.version, {
    upgrade(fresh) {
      for (const [name, { indexes, rows }] of Object.entries(database.stores)) {
        const store = fresh.createObjectStore(name, { autoIncrement: true });
        for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
        for (const row of rows) store.add(row);
      }
    },
  });
  written.close();
  vi.stubGlobal('localStorage', { getItem: (key) => database.localStorage[key] ?? null });

  const store = new RunStore();
  expectWhole(await store.everything());
  for (const run of STORED_RUNS) {
    const ids = (await store.page(run)).runs.map(({ id }) => id);
    expect(ids.includes(run.id)).toBe(run.origin !== 'practice');
    if (run.origin === 'fresh') expect(await store.record(run)).toMatchObject(run);
  }
  expect(await store.stars()).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 0, 0b111]);
  expect(new SettingsStore().load()).toMatchObject(SETTINGS);
});
