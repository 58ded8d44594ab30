import { expect, it } from 'vitest';
import { counted, formatTime, meter, signed } from '../../src/core/format';
import { quoted } from '../../src/core/refusal';
import { seconds } from '../../src/core/units';

it('gives times to the nearest tenth of a second', () => {
  expect([0, 1.24, 1.26, 61].map((time) => formatTime(seconds(time)))).toEqual(['0.0 s', '1.2 s', '1.3 s', '61.0 s']);
});

it('signs gains and losses, but not zero', () => {
  expect([10, 0, -15].map(signed)).toEqual(['+10', '0', '-15']);
});

it('counts with plurals and thousands', () => {
  expect([0, 1, 2000].map((count) => counted(count, 'wall'))).toEqual(['0 walls', '1 wall', '2,000 walls']);
});

it('keeps a meter to its width, and fills it only when full', () => {
  const meters = [-10, 50, 99, 100, 130].map((value) => meter(value, 100, 4));
  expect(meters).toEqual(['[----]', '[==--]', '[===-]', '[====]', '[====]']);
});

it('quotes a text on one short line', () => {
  expect(quoted('a\nb\u001b')).toBe('"a b "');
  expect(quoted('x'.repeat(1000))).toBe(`"${'x'.repeat(40)}..."`);
});
