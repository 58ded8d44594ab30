import { expect, test } from 'vitest';
import { beats, describeResult, overParTenths, setsRecord } from '../../src/records/ranking';
import { aRun, BOARDS } from '../support/stored-runs';

const money = (fields) => aRun({ ...BOARDS.money, outcome: 'won', ...fields });
const room = (fields) => aRun({ ...BOARDS.room, ...fields });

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
  expect([beats(better, worse), beats(worse, better)]).toEqual([true, false]);
});

test.each([
  ['equal scores', aRun({ ticks: 1 }), aRun({ ticks: 2 })],
  ['times within the same tenth', money({ ticks: 600 }), money({ ticks: 604 })],
  ['two losses in Falling Money', money({ outcome: 'lost', ticks: 60 }), money({ outcome: 'lost' })],
  ['as many stars', room({ outcome: 'won', stars: 0b011 }), room({ outcome: 'won', stars: 0b101 })],
])('a tie beats nothing: %s', (_, one, other) => {
  expect([beats(one, other), beats(other, one)]).toEqual([false, false]);
});

test('a loss is endlessly over par', () => {
  expect(overParTenths(money({ outcome: 'lost' }))).toBe(Number.POSITIVE_INFINITY);
});

test.each([
  ['1,240 m', aRun({ score: 1240 })],
  ['1 wall', aRun({ ...BOARDS.flappy, score: 1 })],
  ['2,500 points', aRun({ mode: 'ace', score: 2500 })],
  ['6.3 s (par +1.2)', money({ ticks: 756, par: 612 })],
  ['5.0 s (par -0.1)', money({ par: 612 })],
  ['5.0 s (par)', money({ par: 600 })],
  ['5.0 s', money({})],
  ['Lost after 5.0 s', money({ outcome: 'lost' })],
  ['2 stars', room({ outcome: 'won', stars: 0b101 })],
  ['12 walls', room({ score: 12 })],
])('a result reads "%s"', (words, run) => {
  expect(describeResult(run)).toBe(words);
});

test('only a fresh seed sets a main record, and anything but practice sets one on a course or in a room', () => {
  const setting = (board) =>
    ['fresh', 'chosen', 'daily', 'practice'].filter((origin) => setsRecord(aRun({ ...board, origin })));
  expect(setting(BOARDS.flappy)).toEqual(['fresh']);
  expect(setting(BOARDS.course)).toEqual(['fresh', 'chosen', 'daily']);
  expect(setting(BOARDS.room)).toEqual(['fresh', 'chosen', 'daily']);
});
