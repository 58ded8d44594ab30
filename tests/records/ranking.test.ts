import { expect, test } from 'vitest';
import { catalog } from '../../harness/modes';
import { describeResult } from '../../src/records/describe-result';
import { isNewRecord, outranks as outranksBy, overParTenths } from '../../src/records/ranking';
import { aRun, RANKINGS } from '../support/stored-runs';

const outranks = (a, b) => outranksBy(catalog.modeInfo(a), a, b);
const money = (fields) => aRun({ ...RANKINGS.money, outcome: 'won', ...fields });
const room = (fields) => aRun({ ...RANKINGS.room, ...fields });

test.each([
  ['a higher score beats a lower', aRun({ score: 11 }), aRun({ score: 10 })],
  ['in Falling Money any win beats any loss', money({ ticks: 9000 }), money({ ticks: 60, outcome: 'lost' })],
  [
    'in Falling Money time over par counts, not time',
    money({ ticks: 1200, par: 1200 }),
    money({ ticks: 600, par: 588 }),
  ],
  ['in Escape a finish beats a loss', room({ outcome: 'won', stars: 0b001, score: 5 }), room({ score: 9 })],
  ['in Escape more stars beat fewer', room({ outcome: 'won', stars: 0b011 }), room({ outcome: 'won', stars: 0b100 })],
  ['in Escape walls part two losses', room({ score: 4 }), room({ score: 3 })],
])('%s', (_, better, worse) => {
  expect([outranks(better, worse), outranks(worse, better)]).toEqual([true, false]);
});

test.each([
  ['equal scores', aRun({ ticks: 1 }), aRun({ ticks: 2 })],
  ['times within the same tenth', money({ ticks: 600 }), money({ ticks: 604 })],
  ['two losses in Falling Money', money({ outcome: 'lost', ticks: 60 }), money({ outcome: 'lost' })],
  ['as many stars', room({ outcome: 'won', stars: 0b011 }), room({ outcome: 'won', stars: 0b101 })],
])('a tie beats nothing: %s', (_, one, other) => {
  expect([outranks(one, other), outranks(other, one)]).toEqual([false, false]);
});

test('a loss is endlessly over par', () => {
  expect(overParTenths(money({ outcome: 'lost' }))).toBe(Number.POSITIVE_INFINITY);
});

test.each([
  ['1,240 m', aRun({ score: 1240 })],
  ['1 wall', aRun({ ...RANKINGS.flappy, score: 1 })],
  ['2,500 points', aRun({ mode: 'ace', score: 2500 })],
  ['6.3 s (par +1.2)', money({ ticks: 756, par: 612 })],
  ['5.0 s (par -0.1)', money({ par: 612 })],
  ['5.0 s (par)', money({ par: 600 })],
  ['5.0 s', money({})],
  ['Lost after 5.0 s', money({ outcome: 'lost' })],
  ['2 stars', room({ outcome: 'won', stars: 0b101 })],
  ['12 walls', room({ score: 12 })],
])('a result reads "%s"', (words, run) => {
  expect(describeResult(catalog.modeInfo(run), run)).toBe(words);
});

test.each([
  ['a seed of any origin', ['fresh', 'chosen', 'daily'].map((origin) => aRun({ origin })), true],
  ['a run that was left', [aRun({ outcome: null })], true],
  ['a win', [money({}), room({ outcome: 'won' })], true],
  ['practice', [aRun({ origin: 'practice' })], false],
  ['no score', [aRun({ score: 0 }), aRun({ ...RANKINGS.flappy, score: 0 })], false],
  [
    'a loss in a mode that can be won',
    [money({ outcome: 'lost' }), room({ score: 9 }), room({ outcome: null })],
    false,
  ],
])('whether a first run is a record: %s', (_, runs, isRecord) => {
  for (const run of runs) expect(isNewRecord(catalog.modeInfo(run), run, null)).toBe(isRecord);
});

test('a standing record has to be beaten', () => {
  const isRecord = (score) => isNewRecord(catalog.modeInfo(RANKINGS.sky), aRun({ score }), aRun({ score: 10 }));
  expect([9, 10, 11].map(isRecord)).toEqual([false, false, true]);
});
