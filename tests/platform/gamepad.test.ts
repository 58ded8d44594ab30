import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Gamepads } from '../../src/platform/gamepad';
import { useFakeTabs } from '../support/fake-tabs';

const { send } = useFakeTabs();
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Plugs in a pad for each list of axes. */
function plugIn(...axesOfEach) {
  const pads = axesOfEach.map((axes, index) => ({ index, axes, buttons: [] }));
  const heard = [];
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  vi.stubGlobal('document', { hidden: false });
  const gamepads = new Gamepads({
    down: (to) => heard.push(`+${to}`),
    up: (to) => heard.push(`-${to}`),
    unplugged() {},
  });
  for (const gamepad of pads) send('gamepadconnected', { gamepad });
  const tilt = (index, ...axes) => {
    pads[index].axes = axes;
    gamepads.poll();
  };
  return { pads, heard, tilt };
}

test('pedals that rest at one end do nothing, and a pad beside them works', () => {
  const { heard, tilt } = plugIn([-1, 1], [0, 0]);
  tilt(0, -0.97, 0.95);
  expect(heard).toEqual([]);
  tilt(1, 1, 0);
  tilt(1, 0, 0);
  expect(heard).toEqual(['+right', '-right']);
});

test('a stick that was held over when it was plugged in works once it has moved, one axis at a time', () => {
  const { heard, tilt } = plugIn([-1, -1]);
  tilt(0, 0, -1);
  tilt(0, -1, -1);
  expect(heard).toEqual(['+left']);
});

test('a device that takes an unplugged pad’s place starts afresh', () => {
  const { pads, heard, tilt } = plugIn([0, 0]);
  tilt(0, 0.3, 0);
  send('gamepaddisconnected', { gamepad: pads[0] });
  pads[0].axes = [-1, 0];
  send('gamepadconnected', { gamepad: pads[0] });
  tilt(0, -1, 0);
  expect(heard).toEqual([]);
});

test('a quick tap is heard without any frame, and nothing is asked once the last pad has gone', () => {
  const { pads, heard } = plugIn([0, 0], [0, 0]);
  for (const pressed of [true, false]) {
    pads[1].buttons = [{ pressed }];
    vi.advanceTimersByTime(25);
  }
  expect(heard).toEqual(['+a', '-a']);
  for (const gamepad of pads) send('gamepaddisconnected', { gamepad });
  expect(vi.getTimerCount()).toBe(0);
});
