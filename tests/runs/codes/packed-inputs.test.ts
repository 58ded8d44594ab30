import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTION, IDLE, LEFT, MAGIC, RIGHT } from '../../../src/core/input';
import { packInputs, unpackInputs } from '../../../src/runs/codes/packed-inputs';
import { resultOrRefusal } from '../../support/fuzzing';

test('any inputs come back tick for tick', () => {
  const stretch = fc.record({
    held: fc.constantFrom(IDLE, LEFT, RIGHT),
    press: fc.constantFrom(IDLE, ACTION, MAGIC, ACTION | MAGIC),
    wait: fc.oneof(fc.nat(2), fc.integer({ min: 47, max: 51 }), fc.nat(5000)),
  });
  fc.assert(
    fc.property(fc.array(stretch), (stretches) => {
      const inputs = Buffer.from(
        stretches.flatMap(({ held, press, wait }) => [held | press, ...Array(wait).fill(held)]),
      );
      expect(inputs.equals(unpackInputs(packInputs(inputs), inputs.length))).toBe(true);
    }),
  );
});

test('a byte is a change and the wait before it, or a long wait', () => {
  const inputs = new Uint8Array(200).fill(RIGHT, 3, 10);
  inputs[165] = ACTION;
  expect([...packInputs(inputs)]).toEqual([103, 7, 251, 250, 155]);
});

test('both directions at once are kept as neither', () => {
  expect([...unpackInputs(packInputs(Uint8Array.of(LEFT, LEFT | RIGHT)), 2)]).toEqual([LEFT, IDLE]);
});

test('a press after the end is refused', () => {
  expect(() => unpackInputs(Uint8Array.of(155), 5)).toThrow(/after its end/);
});

test('any bytes give inputs of the asked length, or a refusal', () => {
  fc.assert(
    fc.property(fc.uint8Array(), fc.nat(3000), (packed, ticks) => {
      expect(resultOrRefusal(() => unpackInputs(packed, ticks))?.length).toBeOneOf([ticks, undefined]);
    }),
  );
});
