import { expect, test } from 'vitest';
import { catalog } from '../../harness/modes';
import { readProgress } from '../../src/app/title/progress';
import { RunStore } from '../../src/platform/storage/run-store';
import { useFakeDatabase } from '../support/fake-database';
import { aRun, RANKINGS } from '../support/stored-runs';

useFakeDatabase();

const SKY = { game: 'sky-fight', mode: 'classic' };
const NEWEST = catalog.modeInfo(SKY).versions.length;

async function progressOf(runs, { game, mode }, speed = 100) {
  const store = new RunStore(catalog);
  for (const run of runs) await store.save(aRun(run));
  return readProgress(store, { game, mode }, speed);
}

test.each([
  [[], 100, undefined],
  [[[NEWEST, 100, 40]], 100, 'Record: 40 m'],
  [[[NEWEST, 100, 40]], 70, 'Record: 40 m at 100% speed'],
  [[[NEWEST, 50, 90]], 100, 'Record: 90 m at 50% speed'],
  [
    [
      [NEWEST, 100, 40],
      [NEWEST, 50, 90],
    ],
    50,
    'Record: 90 m at 50% speed',
  ],
  [
    [
      [NEWEST, 100, 0],
      [1, 100, 70],
    ],
    100,
    'Old rules: 70 m',
  ],
])('with the records %j, at %i%% a cabinet says "%s"', async (records, atSpeed, expected) => {
  const runs = records.map(([rules, speed, score]) => ({ rules, speed, score }));
  expect((await progressOf(runs, SKY, atSpeed))?.words).toBe(expected);
});

test.each([
  [744, 'Record: 1.2 s behind the computer', 'silver'],
  [600, 'Record: level with the computer', 'gold'],
  [564, 'Record: 0.3 s ahead of the computer', 'platinum'],
])('a win in %i ticks, where the pilot takes 600, is told without the word par', async (ticks, words, medal) => {
  const run = { ...RANKINGS.money, outcome: 'won', ticks, par: 600 };
  expect(await progressOf([run], RANKINGS.money)).toEqual({ words, medal });
});

test("a mode with stars shows their total, and the best act's medal", async () => {
  const win = (id) => ({ ...RANKINGS.room, level: { kind: 'room', id }, outcome: 'won', stars: 0b111 });
  const runs = [1, 2, 3, 4, 11, 12].map(win);
  expect(await progressOf(runs, RANKINGS.room)).toEqual({ words: '18 stars', medal: 'bronze' });
});

test('a mode with stars and a record shows both, and the better medal', async () => {
  const endless = { ...RANKINGS.room, level: null, score: 999 };
  const runs = [endless, { ...RANKINGS.room, outcome: 'won', stars: 1 }];
  expect(await progressOf(runs, RANKINGS.room)).toEqual({ words: '1 star · Record: 999 walls', medal: 'platinum' });
});
