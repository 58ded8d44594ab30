import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LoadFailure, loadLate, retryLoading } from '../../src/platform/load-late';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test.each([
  'Failed to fetch dynamically imported module: https://example.com/a.js',
  'error loading dynamically imported module: https://example.com/a.js',
  'Importing a module script failed.',
  "'text/html' is not a valid JavaScript MIME type.",
  'Unable to preload CSS for https://example.com/a.css',
])('"%s" is a failed load', async (message) => {
  await expect(loadLate(Promise.reject(new TypeError(message)))).rejects.toBeInstanceOf(LoadFailure);
});

test('a fault in what was loaded stays a fault', async () => {
  const fault = new TypeError('x is undefined');
  await expect(loadLate(Promise.reject(fault))).rejects.toBe(fault);
});

test('a load that hangs fails, unless the caller shows that it is slow, and then it can still arrive', async () => {
  let arrive: (chunk: string) => void;
  const hanging = new Promise((resolve) => (arrive = resolve));
  const onSlow = vi.fn();
  const [plain, shown] = [loadLate(hanging).catch((error) => error), loadLate(hanging, onSlow)];
  await vi.runAllTimersAsync();
  arrive('chunk');
  expect([await plain, await shown, onSlow.mock.calls.length]).toEqual([expect.any(LoadFailure), 'chunk', 1]);
});

test('a retry reloads only once the site answers', async () => {
  const reload = vi.fn();
  vi.stubGlobal('location', { pathname: '/', reload });
  for (const answer of [() => Promise.reject(new TypeError('offline')), async () => ({ status: 503 })]) {
    vi.stubGlobal('fetch', answer);
    await expect(retryLoading()).rejects.toBeInstanceOf(LoadFailure);
  }
  expect(reload).not.toHaveBeenCalled();
  vi.stubGlobal('fetch', async () => ({ status: 200 }));
  await retryLoading();
  expect(reload).toHaveBeenCalledOnce();
});
