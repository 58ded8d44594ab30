import { expect, test } from 'vitest';
import { Refusal } from '../../src/core/refusal';
import { Notices } from '../../src/page/notices';
import { runInSlices } from '../../src/platform/slices';

function* endless() {
  for (;;) yield 0.5;
}

test('a refusal is a warning, an abort is nothing, and any other error is a fault', () => {
  const told = [new Refusal('Too long'), AbortSignal.abort().reason, new Error('Out of ink')].map((error) => {
    const notices = new Notices();
    notices.report(error);
    return [notices.current.value?.text, notices.fault.value];
  });
  expect(told).toEqual([
    ['Too long', null],
    [undefined, null],
    [undefined, 'Out of ink'],
  ]);
});

test('rules that fail to arrive while stored runs are read offer a retry, and are no trouble with storage', async () => {
  const notices = new Notices();
  const notFetched = new TypeError('Failed to fetch dynamically imported module: rush.js');
  expect(await notices.fromStorage(Promise.reject(notFetched), 'fallback')).toBe('fallback');
  expect([notices.current.value?.canRetry, notices.storageTrouble.value]).toEqual([true, null]);
  await notices.fromStorage(Promise.reject(new Refusal('Storage is full')), null);
  expect(notices.storageTrouble.value).toBe('Storage is full');
});

test.each(['Cancel', 'leaving the screen'])('long work shows its progress, and %s stops it', async (how) => {
  const [notices, visit] = [new Notices(), new AbortController()];
  const working = notices.withProgress('Checking', (monitor) => runInSlices(endless(), monitor), visit.signal);
  const [work] = notices.work.value;
  await expect.poll(() => work.progress.value).toBe(0.5);
  (how === 'Cancel' ? work.controller : visit).abort();
  await expect(working).rejects.toMatchObject({ name: 'AbortError' });
  expect(notices.work.value).toEqual([]);
});
