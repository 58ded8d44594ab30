import { afterEach, expect, test, vi } from 'vitest';
import { showShareSheet } from '../../src/platform/share-sheet';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['AbortError', 'Share canceled', 'dismissed'],
  ['AbortError', 'Abort due to cancellation of share.', 'dismissed'],
  ['InvalidStateError', 'An earlier share has not yet completed.', 'dismissed'],
  ['AbortError', 'Share failed', 'failed'],
  ['AbortError', '', 'failed'],
  ['NotAllowedError', 'Permission denied', 'failed'],
])('a sheet that ends in %s "%s" is %s', async (name, message, outcome) => {
  vi.stubGlobal('navigator', { share: () => Promise.reject(new DOMException(message, name)) });
  expect(await showShareSheet({ text: 'text' })).toBe(outcome);
});
