import { afterEach, expect, it, vi } from 'vitest';
import { canVibrate, vibrate } from '../../src/platform/vibration';

afterEach(() => vi.unstubAllGlobals());

it.each([{}, { vibrate: undefined }, { vibrate: null }])('does nothing in a browser that has %o', (navigator) => {
  vi.stubGlobal('navigator', navigator);
  expect(canVibrate()).toBe(false);
  expect(() => vibrate(20)).not.toThrow();
});
