import { afterEach, expect, test, vi } from 'vitest';
import { FrameLoop } from '../../src/scenes/stage/frame-loop';

afterEach(() => vi.unstubAllGlobals());

function startLoop() {
  const [waiting, elapsed] = [[], []];
  let now = 0;
  vi.stubGlobal('requestAnimationFrame', (callback) => waiting.push(callback));
  const loop = new FrameLoop({ onFrame: (_, elapsedMs) => elapsed.push(elapsedMs), stayAwakeMs: () => 100 });
  const runFrames = (count) => {
    for (let frame = 0; frame < count; frame++) {
      now += 20;
      for (const callback of waiting.splice(0)) callback(now);
    }
  };
  return { loop, waiting, elapsed, runFrames };
}

test('it asks for no frames once it has been idle, and the time asleep is not passed on', () => {
  const { loop, waiting, elapsed, runFrames } = startLoop();
  loop.wake();
  runFrames(500);
  expect([elapsed.length, waiting.length, loop.isAsleep]).toEqual([6, 0, true]);
  loop.wake();
  runFrames(2);
  expect(elapsed.slice(6)).toEqual([1000 / 60, 20]);
});

test('waking it again and again keeps it going, at one frame a frame', () => {
  const { loop, elapsed, runFrames } = startLoop();
  for (let turn = 0; turn < 50; turn++) {
    loop.wake();
    loop.wake();
    runFrames(2);
  }
  expect(elapsed).toHaveLength(100);
});
