// What players stored with a release must open in every later one. Never regenerate these fixtures.

import { runnerImport } from 'vite';
import { describe, expect, test } from 'vitest';
import { catalog } from '../harness/modes';
import { readCourse } from '../src/games/flappy-block/courses/read-course';
import { mergeSettings } from '../src/platform/merge-settings';
import { rankingOf } from '../src/records/ranking';
import { decodeReplay } from '../src/runs/codes/replay-code';
import { dailySeed } from '../src/runs/setup/daily';
import replays from './fixtures/replays.json';
import replays2 from './fixtures/replays-2.json';
import { useFakeDatabase } from './support/fake-database';
import { useFakeTabs } from './support/fake-tabs';
import { fixture, openReleasedDatabase, RELEASED_ROWS, RELEASED_SETTINGS } from './support/released-saves';
import * as today from './support/save-readers';
import { aRun, backupFile, DOCK } from './support/stored-runs';

useFakeDatabase();
const tabs = useFakeTabs();

const COURSE = {
  name: 'The loading dock',
  walls: [
    { gap: 16, height: 10, spacing: 44, blackBox: false, bone: null },
    { gap: 13, height: 9, spacing: 40, blackBox: true, bone: null },
    { gap: 18, height: 9, spacing: 36, blackBox: false, bone: 17 },
  ],
};
const COURSE_LEVEL = { kind: 'course', id: RELEASED_ROWS.courses[0].id, content: COURSE };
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
const RUNS = RELEASED_ROWS.runs.map(({ run: { seed, courseId, room, ...fields } }) => ({
  ...fields,
  format: 2,
  level: room ? { kind: 'room', id: room } : courseId ? { kind: 'course', id: courseId } : { kind: 'seed', id: seed },
}));

test.each(replays)('the replay of $name plays to its result', async ({ code, game, mode, seed, result }) => {
  const decoded = await decodeReplay(catalog, code);
  expect(decoded).toMatchObject({ replay: { setup: { game, mode, rules: 1 } }, result });
  const { kind, id } = decoded.replay.setup.level;
  expect(kind === 'seed' ? id : 0).toBe(seed);
});

test.each(replays2)('the replay of $name plays to its result', async ({ code, game, mode, seed, result }) => {
  const setup = { game, mode, rules: 2, level: { id: seed } };
  expect(await decodeReplay(catalog, code)).toMatchObject({ replay: { setup }, result });
});

test('every version of every mode has a replay among the fixtures', async () => {
  const files = Object.values(import.meta.glob('./fixtures/replays*.json', { eager: true, import: 'default' }));
  const read = await Promise.all(files.flat().map(({ code }) => today.readReplay(catalog, code)));
  const covered = read.map(({ replay: { setup } }) => `${setup.game} ${setup.mode} ${setup.rules}`);
  for (const name of catalog.modeNames) {
    for (const index of catalog.modeInfo(name).versions.keys()) {
      expect(covered).toContain(`${name.game} ${name.mode} ${index + 1}`);
    }
  }
});

test('a date keeps its daily seed', () => {
  expect(dailySeed({ game: 'sky-fight', mode: 'ace' }, '2026-12-25')).toBe(1281742190);
});

test('the course reads the same', () => {
  expect(readCourse(fixture('course.csv'), 'course.csv')).toEqual(COURSE);
});

/** What a later release might add, as the edits that the manual asks for: file, text to find, and its replacement. */
const ADDITIONS = [
  ['records/settings.ts', 'export const SETTINGS = {', '$& trails: setting(v.boolean(), true),'],
  ['input/keys.ts', 'const KEY_ACTIONS = {', "$& bark: ['KeyJ', 'KeyB'],"],
  ['courses/wall-fields.ts', /(export const WALL_FIELDS[\s\S]*?\n)\];/, "$1{ name: 'moss', heading: 'moss' }];"],
  ['records/collections.ts', 'const COLLECTIONS = {', '$& badges: LEVELS,'],
  ['backup/format.ts', /BACKUP_FORMAT = \d+/, '$& + 1'],
  ['storage/upgrade.ts', /DATABASE_VERSION = \d+/, '$& + 1'],
];

async function buildWithAdditions() {
  const transform = (source, path) => {
    const [, find, replacement] = ADDITIONS.find(([file]) => path.endsWith(file)) ?? [];
    if (find) expect(source).toMatch(find);
    return find && source.replace(find, replacement);
  };
  const plugins = [{ name: 'additions', enforce: 'pre', transform }];
  return (await runnerImport('./tests/support/save-readers.ts', { plugins, configFile: false })).module;
}

const builds = { today, later: await buildWithAdditions() };

describe.each([
  ["today's arcade", 'today'],
  ['an arcade with a new setting, key action, course column, collection and formats', 'later'],
])('in %s', (_, build) => {
  async function expectWhole(store, settings) {
    const { holdings, unreadable } = await store.items.everything();
    expect([holdings.runs, holdings.levels, unreadable]).toEqual([RUNS, [COURSE_LEVEL], 0]);
    for (const run of RUNS) {
      const ranking = rankingOf(run, run.speed);
      const listed = (await store.page(ranking)).runs;
      expect(listed.some(({ id }) => id === run.id)).toBe(run.origin !== 'practice');
      expect(await store.record(ranking)).toEqual(listed[0] ?? null);
      await expect(builds[build].replayStored(store, run)).resolves.toMatchObject({ setup: { level: run.level } });
    }
    expect(await store.stars({ game: 'flappy-block', mode: 'escape', rules: 1 })).toEqual(new Map([[10, 0b111]]));
    expect(settings.current.value).toMatchObject(SETTINGS);
  }

  test('the backup opens whole', async () => {
    const { RunStore, SettingsStore, modes, readBackupFile } = builds[build];
    const [store, settings] = [new RunStore(modes), new SettingsStore()];
    const backup = await readBackupFile(new Blob([fixture('backup.json')]), modes);
    await store.items.merge(backup.holdings);
    expect(mergeSettings(settings, backup.settings)).toBeNull();
    await expectWhole(store, settings);
  });

  test('the stored database and settings open whole, and their backup then adds nothing', async () => {
    const { RunStore, SettingsStore, modes, readBackupFile } = builds[build];
    (await openReleasedDatabase()).close();
    for (const [key, text] of RELEASED_SETTINGS) tabs.items.set(key, text);
    const store = new RunStore(modes);
    await expectWhole(store, new SettingsStore());
    const { holdings } = await readBackupFile(new Blob([fixture('backup.json')]), modes);
    expect(await store.items.merge(holdings)).toMatchObject({ runs: [], levels: [] });
  });
});

test('the additions take their defaults, and leave a course its id and a player their keys', async () => {
  const { SettingsStore, modes } = builds.later;
  for (const [key, text] of RELEASED_SETTINGS) tabs.items.set(key, text);
  expect(new SettingsStore().current.value).toMatchObject({ trails: true, keys: { ...SETTINGS.keys, bark: ['KeyB'] } });
  const { level, ruleset } = await modes.loadSetup({
    game: 'flappy-block',
    mode: 'classic',
    rules: 1,
    level: COURSE_LEVEL,
  });
  expect(level).toEqual(COURSE_LEVEL);
  const mossy = { name: 'Mossy', walls: [{ ...COURSE.walls[0], moss: true }] };
  const link = ruleset.levelKinds[1].encode({ content: mossy });
  expect(ruleset.levelKinds[1].decode(link)?.content).toMatchObject(mossy);
});

test("today's database, journal and backups open after the additions", async () => {
  const { RunStore, modes, readBackupFile } = builds.later;
  const runs = [aRun({ score: 1 }), aRun({ score: 2 }), aRun({ score: 3 })];
  await new today.RunStore(catalog).save(runs[0], DOCK);
  new today.Journal(catalog).add({ name: 'runs', item: runs[1] });
  const store = new RunStore(modes);
  await store.items.merge((await readBackupFile(backupFile({ runs: [runs[2]] }), modes)).holdings);
  await store.items.put('badges', DOCK);
  expect((await store.items.everything()).holdings).toMatchObject({ runs, levels: [DOCK], badges: [DOCK] });
});
