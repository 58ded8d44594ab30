import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalog } from '../../harness/modes';
import { chartHeights } from '../../src/app/ranking/chart-heights';
import { rankingChoices } from '../../src/app/ranking/ranking-choices';
import { outranks } from '../../src/records/ranking';
import { anyRunIn, aRun, RANKINGS } from '../support/stored-runs';

test.each(Object.entries(RANKINGS))('in the %s chart a better run is never the shorter', (_, ranking) => {
  const info = catalog.modeInfo(ranking);
  const property = fc.property(fc.array(anyRunIn(ranking), { minLength: 2 }), (runs) => {
    const heights = chartHeights(info, runs);
    expect(heights.every((height) => height >= 0 && height <= 1)).toBe(true);
    const areWins = runs[0].result.outcome === 'won' && runs[1].result.outcome === 'won';
    // Only wins have stars, and all wins of a room pass the same walls.
    const isPossible = info.measure !== 'stars' || areWins || runs.slice(0, 2).every(({ result }) => !result.stars);
    if (isPossible && outranks(info, runs[0], runs[1])) expect(heights[0]).toBeGreaterThanOrEqual(heights[1]);
  });
  fc.assert(property);
});

test("a room's chart rises with each star, and the longest crash stays below any win", () => {
  const results = [{ score: 9 }, ...[0b001, 0b011, 0b111].map((stars) => ({ outcome: 'won', score: 9, stars }))];
  const runs = results.map((result) => aRun({ ...RANKINGS.room, ...result }));
  expect(chartHeights({ measure: 'stars' }, runs)).toEqual([0.125, 0.5, 0.75, 1]);
});

const room = (id, speed = 100, rules = 2) => ({ ...RANKINGS.room, rules, speed, level: { kind: 'room', id } });

test('only the versions, levels and speeds that have runs are offered, with the one asked for', () => {
  const withRuns = [room(1, 100, 1), room(2, 50), room(10, 70), room(2, 100)];
  expect(rankingChoices(room(2), withRuns, 2)).toEqual({
    shown: room(2),
    versions: [2, 1],
    levels: [room(2).level, room(10).level],
    speeds: [50, 100],
  });
  expect(rankingChoices(room(3), [], 2)).toEqual({
    shown: room(3),
    versions: [2],
    levels: [room(3).level],
    speeds: [],
  });
});

test('a speed without runs gives way to the fastest that has some', () => {
  expect(rankingChoices(room(1), [room(1, 50), room(1, 70), room(2, 90)], 2).shown).toEqual(room(1, 70));
});

test('the level that the panel opened on keeps its tab, so that the others stay where they are', () => {
  expect(rankingChoices(room(10), [room(10)], 2, room(8)).levels).toEqual([room(8).level, room(10).level]);
});
