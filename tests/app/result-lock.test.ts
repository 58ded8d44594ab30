import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ResultLock } from '../../src/app/play/result-lock';

test('tapping on through the end, in any rhythm up to 0.7 s, never gets past a result', () => {
  const gapMs = fc.integer({ min: 30, max: 700 });
  fc.assert(
    fc.property(fc.array(gapMs, { minLength: 1 }), fc.double({ min: 0, max: 1, noNaN: true }), (gaps, share) => {
      const lock = new ResultLock();
      lock.noteTap();
      lock.advance(gaps[0] * share);
      lock.noteEnd();
      for (const gap of [gaps[0] * (1 - share), ...gaps.slice(1)]) {
        lock.advance(gap);
        expect(lock.isLocked).toBe(true);
        lock.noteTap();
      }
      lock.advance(750);
      expect(lock.isLocked).toBe(false);
    }),
  );
});

test('a player who was not tapping can retry after 0.65 s', () => {
  const lock = new ResultLock();
  lock.advance(5000);
  lock.noteEnd();
  lock.advance(640);
  expect(lock.isLocked).toBe(true);
  lock.advance(10);
  expect(lock.isLocked).toBe(false);
});
