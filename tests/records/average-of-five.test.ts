import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seriesOf } from '../../src/records/average-of-five';
import { aRun } from '../support/stored-runs';

const LOST = Number.POSITIVE_INFINITY;
const PAR = 480;

/** A run on the sky of this seed, so many tenths over par. */
function sky(tenths: number, seed: number) {
  const ending = tenths === LOST ? { outcome: 'lost' } : { outcome: 'won', ticks: PAR + 12 * tenths };
  return aRun({ game: 'falling-money', mode: 'classic', level: { kind: 'seed', id: seed }, par: PAR, ...ending });
}

test.each([
  [[10, 20, 30, 40], null, LOST],
  [[10, 20, 30, 40, 90], 30, LOST],
  [[-3, 20, LOST, 40, 10], 23, LOST],
  [[10, LOST, 30, LOST, 5], LOST, LOST],
  [[10, 10, 10, 10, 10, 50, 50, 50], 37, 10],
  [[50, 50, 50, 10, 10, 10], 23, 37],
])('%j average %d, after a best of %d', (times, average, bestBefore) => {
  expect(seriesOf(times.map(sky))).toMatchObject({ average, bestBefore });
});

test('a second try on a sky, and a win whose par is unknown, count for nothing', () => {
  const runs = [sky(LOST, 1), sky(0, 1), sky(20, 2), { ...sky(5, 3), par: 0 }];
  expect(seriesOf(runs).latest.map(({ over }) => over)).toEqual([LOST, 20]);
});

test('the average is that of the three that are not struck out', () => {
  const time = fc.oneof(fc.integer({ min: -5, max: 8 }), fc.constant(LOST));
  fc.assert(
    fc.property(fc.array(time, { minLength: 5, maxLength: 9 }), (times) => {
      const { latest, average } = seriesOf(times.map(sky));
      const kept = latest.filter(({ isDropped }) => !isDropped).map(({ over }) => over);
      expect(latest.map(({ over }) => over)).toEqual(times.slice(-5));
      expect(kept).toHaveLength(3);
      expect(average).toBe(Math.round((kept[0] + kept[1] + kept[2]) / 3));
    }),
  );
});
