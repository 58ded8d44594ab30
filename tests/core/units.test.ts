import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ACTION, directionOf, LEFT, RIGHT, steer } from '../../src/core/input';
import { CELL, perSecond, ramp, seconds } from '../../src/core/units';

it('covers a speed in a second, to within a hundredth of a cell', () => {
  fc.assert(
    fc.property(fc.integer({ min: -200, max: 200 }), (speed) => {
      expect((perSecond(speed) * seconds(1)) / CELL).toBeCloseTo(speed, 2);
    }),
  );
});

it('ramps in whole numbers, either way, and stays at the end', () => {
  expect([0, 1, 2, 4, 99].map((at) => ramp(10, 20, at, 4))).toEqual([10, 12, 15, 20, 20]);
  expect([0, 1, 2, 4, 99].map((at) => ramp(20, 10, at, 4))).toEqual([20, 18, 15, 10, 10]);
});

it('reads back the direction steered, whatever else is pressed', () => {
  expect([-1, 0, 1].map((direction) => directionOf(steer(direction) | ACTION))).toEqual([-1, 0, 1]);
  expect(directionOf(LEFT | RIGHT)).toBe(0);
});
