// What the third release added. Like the earlier fixtures, these are never regenerated.

import { expect, test } from 'vitest';
import { catalog, seedSetup } from '../harness/modes';
import { verify } from '../src/cli/verify';
import { finishJob } from '../src/core/job';
import { shiftProgress } from '../src/games/falling-money/shifts';
import { Library } from '../src/games/flappy-block/page/courses/library';
import { parsePanel, parseRoute } from '../src/page/address';
import { mergeSettings } from '../src/platform/merge-settings';
import { SettingsStore } from '../src/platform/settings-store';
import { readBackupFile } from '../src/platform/storage/backup-file';
import { replayStored } from '../src/platform/storage/replay-stored';
import { RunStore } from '../src/platform/storage/run-store';
import { rankingOf } from '../src/records/ranking';
import { decodeReplay, readReplay } from '../src/runs/codes/replay-code';
import { Run } from '../src/runs/run';
import { dailySeed } from '../src/runs/setup/daily';
import database from './fixtures/database-release-3.json';
import replays from './fixtures/replays-3.json';
import { useFakeDatabase } from './support/fake-database';
import { useFakeTabs } from './support/fake-tabs';
import { fixture, openReleasedDatabase } from './support/released-saves';

useFakeDatabase();
const tabs = useFakeTabs();

const ENDLESS = { game: 'flappy-block', mode: 'escape', rules: 1 };
const SAVED = JSON.parse(fixture('backup-release-3.json'));

test.each(replays)('the replay of $name plays to its result', async ({ code, game, mode, rules, seed, result }) => {
  const setup = { game, mode, rules, level: { kind: 'seed', id: seed } };
  expect(await decodeReplay(catalog, code)).toMatchObject({ replay: { setup }, result });
});

// A replay notices a changed quota only if that changes its outcome, and never notices a changed medal.

test('perks and overtime raise the quotas of Rush as they did', async () => {
  const { setup, inputs } = (await readReplay(catalog, replays[0].code)).replay;
  const quotas = [];
  const noteQuota = (world) => {
    const { number, quota } = shiftProgress(world).plan;
    quotas[number - 1] = quota;
  };
  finishJob(new Run(setup).playBack(inputs, noteQuota));
  expect(quotas).toEqual([120, 240, 450, 800, 1000, 1620, 2400, 3240, 4100, 5720]);
});

test.each([
  { game: 'falling-money', mode: 'rush', rules: 2, medals: [3000, 9000, 21_000, 32_000] },
  { game: 'sky-fight', mode: 'classic', rules: 3, medals: [300, 900, 2000, 3500] },
  { game: 'sky-fight', mode: 'ace', rules: 3, medals: [850, 4500, 12_000, 24_000] },
  { ...ENDLESS, medals: [12, 28, 75, 175] },
])('$game $mode keeps its medals on a seed', ({ medals, ...name }) => {
  expect(seedSetup(name, 0).ruleset.medals).toEqual(medals);
});

test("a challenge on the endless level's daily verifies to the same output", async () => {
  const shared = { ...ENDLESS, seed: dailySeed(ENDLESS, '2027-02-02'), speed: 100, practice: false };
  const leader = { ...shared, ticks: 3000, score: 11, outcome: null };
  expect(await verify(catalog, 'tests/fixtures/challenge-endless.txt')).toEqual({
    ...leader,
    runs: [
      { ...leader, name: 'Ada' },
      { ...shared, name: 'علي', ticks: 2142, score: 7, outcome: 'lost' },
    ],
  });
});

test.each([
  ['?game=flappy-block&mode=escape&seed=7', { ...ENDLESS, level: { kind: 'seed', text: '7' } }],
  ['?game=flappy-block&mode=escape&seed=new', { mode: 'escape', level: { kind: 'seed', text: 'new' } }],
  ['?game=sky-fight&mode=ace&rules=3&from=4', { mode: 'ace', rules: 3, from: 4 }],
  ['?game=falling-money&inspect=fall', { game: 'falling-money', inspect: 'fall' }],
  ['?game=falling-money&tour', { game: 'falling-money', isTour: true }],
  ['?t=1.508&inspect#replay=FFR3-abc', { kind: 'replay', code: 'FFR3-abc', tick: 181, inspect: '' }],
  ['?game=sky-fight&panel=practice', { game: 'sky-fight', panel: 'practice' }],
  ['?game=sky-fight&party=4', { kind: 'party', seats: '4', match: { game: 'sky-fight' } }],
  ['?party', { kind: 'party', seats: '' }],
])('the bookmark %s opens what it did', (address, opened) => {
  const url = new URL(address, 'https://example.org/');
  expect({ ...parseRoute(catalog, url), panel: parsePanel(catalog, url) }).toMatchObject(opened);
});

/** A run of each new version, an endless daily and its challenge, a course edited in two tabs, and the inspector's keys. */
async function expectWhole(store, settings) {
  const { holdings, unreadable } = await store.items.everything();
  expect(unreadable).toBe(0);
  for (const name of ['runs', 'levels', 'entries', 'challenges']) {
    expect(holdings[name]).toMatchObject(SAVED[name].map(({ check: _, ...item }) => item));
  }
  for (const run of holdings.runs) {
    expect(await store.record(rankingOf(run, run.speed))).toEqual(run);
    await expect(replayStored(store, run)).resolves.toMatchObject({ setup: { rules: run.rules, level: run.level } });
  }
  const drafts = await new Library(store).drafts();
  expect(drafts.map(({ course }) => course.walls.map(({ gap }) => gap))).toEqual([
    [16, 14, 12],
    [16, 14, 18],
  ]);
  expect(settings.current.value.keys).toMatchObject({ inspect: ['KeyO'], stepBack: ['KeyK'], stepSystem: ['KeyL'] });
}

const readBackup = () => readBackupFile(new Blob([fixture('backup-release-3.json')]), catalog);

test('the backup opens whole', async () => {
  const [store, settings, backup] = [new RunStore(catalog), new SettingsStore(), await readBackup()];
  await store.items.merge(backup.holdings);
  expect(mergeSettings(settings, backup.settings)).toBeNull();
  await expectWhole(store, settings);
});

test('the database opens whole with a run still in its journal, and its backup then adds nothing', async () => {
  const rows = Object.fromEntries(Object.entries(database.stores).map(([name, { rows }]) => [name, rows]));
  (await openReleasedDatabase(rows, database)).close();
  for (const [key, text] of Object.entries(database.localStorage)) tabs.items.set(key, text);
  const store = new RunStore(catalog);
  await expectWhole(store, new SettingsStore());
  const added = await store.items.merge((await readBackup()).holdings);
  expect(Object.values(added).flat()).toEqual([]);
});
