import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isCancellation } from '../../src/core/monitor';
import { runInSlices } from '../../src/platform/slices';

let now: number;
let log: unknown[];
beforeEach(() => {
  [now, log] = [0, []];
  vi.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(() => vi.restoreAllMocks());

function* job(pieces: number) {
  try {
    for (let piece = 1; piece <= pieces; piece++) {
      now += 5;
      yield piece / pieces;
    }
    return 'done';
  } finally {
    log.push(`ended at ${now} ms`);
  }
}

test('a job stops whenever its slice is used up, and reports its progress', async () => {
  const running = runInSlices(job(5), { onProgress: (fraction) => log.push(fraction) });
  expect(now).toBe(10);
  expect(await running).toBe('done');
  expect(log).toEqual([0.4, 0.8, 'ended at 25 ms']);
});

test('a cancelled job does no more work, and cleans up', async () => {
  const controller = new AbortController();
  const running = runInSlices(job(100), { signal: controller.signal });
  controller.abort();
  expect(isCancellation(await running.catch((error) => error))).toBe(true);
  expect(log).toEqual(['ended at 10 ms']);
});
