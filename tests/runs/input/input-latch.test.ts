import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTION, IDLE, LEFT, MAGIC, RIGHT } from '../../../src/core/input';
import { InputLatch } from '../../../src/runs/input/input-latch';

const take = (latch, ticks) => Array.from({ length: ticks }, () => latch.next());

test('any taps between two ticks each reach the run once, in order', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('left', 'right', 'action', 'magic')), (taps) => {
      const latch = new InputLatch();
      for (const control of taps) {
        latch.press(control, control);
        latch.release(control);
      }
      const inputs = take(latch, 2 * taps.length + 1);
      const seen = (bits) => inputs.map((input) => input & bits).filter(Boolean);
      const tapped = (inputOf) => taps.map((control) => inputOf[control]).filter(Boolean);
      expect(seen(LEFT | RIGHT)).toEqual(tapped({ left: LEFT, right: RIGHT }));
      expect(seen(ACTION | MAGIC)).toEqual(tapped({ action: ACTION, magic: MAGIC }));
      expect(inputs.at(-1)).toBe(IDLE);
    }),
  );
});

test('two keys for one direction hold it until both are up', () => {
  const latch = new InputLatch();
  latch.press('KeyA', 'left');
  latch.press('ArrowLeft', 'left');
  latch.release('KeyA');
  expect(take(latch, 4)).toEqual([LEFT, LEFT, LEFT, LEFT]);
  latch.release('ArrowLeft');
  expect(latch.next()).toBe(IDLE);
});

test('presses made while nothing ran are dropped, but a held key stays held', () => {
  const latch = new InputLatch();
  latch.press('Space', 'action');
  latch.press('KeyD', 'right');
  latch.dropPresses();
  expect(latch.next()).toBe(RIGHT);
  latch.releaseAll();
  expect(latch.next()).toBe(IDLE);
});
