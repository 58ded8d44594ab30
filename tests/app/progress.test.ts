import { expect, test } from 'vitest';
import { catalog } from '../../harness/modes';
import { describeProgress } from '../../src/app/title/progress';
import { aRun } from '../support/stored-runs';

const SKY = { game: 'sky-fight', mode: 'classic' };
const TWO_VERSIONS = { ...catalog.modeInfo(SKY), versions: [null, null] };

/** Each record is its rules, its speed and its score. */
function storeWith(records) {
  const rankings = records.map(([rules, speed, score]) => ({ ...SKY, rules, speed, level: null, score }));
  return { rankings: async () => rankings, record: async ({ score }) => (score > 0 ? aRun({ score }) : null) };
}

test.each([
  [[], 100, 'No record yet'],
  [[[2, 100, 40]], 100, 'Record: 40 m'],
  [[[2, 100, 40]], 70, 'Record: 40 m at 100% speed'],
  [[[2, 50, 90]], 100, 'Record: 90 m at 50% speed'],
  [
    [
      [2, 100, 40],
      [2, 50, 90],
    ],
    50,
    'Record: 90 m at 50% speed',
  ],
  [
    [
      [2, 100, 0],
      [1, 100, 70],
    ],
    100,
    'Old rules: 70 m',
  ],
])('with the records %j, at %i%% a cabinet says "%s"', async (records, speed, expected) => {
  expect(await describeProgress(storeWith(records), SKY, TWO_VERSIONS, speed)).toBe(expected);
});

test('a mode with stars shows their total', async () => {
  const name = { game: 'flappy-block', mode: 'escape' };
  const stars = new Map().set(1, 0b111).set(2, 0b001);
  expect(await describeProgress({ stars: async () => stars }, name, catalog.modeInfo(name), 100)).toBe('4 stars');
});
