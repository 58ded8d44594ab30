import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newSetup } from '../../src/games/registry';
import { Demonstration } from '../../src/pilot/demonstration';
import { fly } from '../../src/pilot/pilot';
import { boardText } from '../../src/runs/board-text';
import { InputLatch } from '../../src/runs/input-latch';
import { Run } from '../../src/runs/run';
import { Session } from '../../src/runs/session';
import { Ticker } from '../../src/runs/ticker';
import { Viewer } from '../../src/runs/viewer';

const setup = newSetup({ game: 'sky-fight', mode: 'ace' }, { seed: 4 });
const recording = fly(setup, { untilTick: 6000 }).recording();
const shorter = { setup, inputs: recording.inputs.subarray(0, 3000) };

test('frames of any lengths add up to the same ticks', () => {
  fc.assert(
    fc.property(fc.array(fc.double({ min: 0, max: 100, noNaN: true })), fc.constantFrom(0.5, 1, 8), (frames, rate) => {
      const ticker = new Ticker();
      const ticks = frames.reduce((sum, ms) => sum + ticker.take(ms, rate), 0);
      expect(ticks + ticker.blend).toBeCloseTo(frames.reduce((sum, ms) => sum + ms, 0) * 0.12 * rate, 6);
    }),
  );
});

test('any seeking shows what playing straight there would, for the run and its ghost', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(6000), { minLength: 1, maxLength: 5 }), (ticks) => {
      const viewer = new Viewer({ recording, beside: shorter });
      for (const tick of ticks) viewer.seek(tick);
      expect(boardText(viewer.run)).toEqual(boardText(Run.replay(recording, ticks.at(-1))));
      expect(boardText(viewer.ghost.run)).toEqual(boardText(Run.replay(shorter, Math.min(3000, ticks.at(-1)))));
      expect(viewer.takeEvents()).toEqual([]);
    }),
    { numRuns: 20 },
  );
});

test('a ghost beside a run changes nothing in it', () => {
  const [alone, raced] = [undefined, recording].map((rival) => {
    const session = new Session({ setup, speed: 100, rival }, new InputLatch());
    session.start();
    while (session.phase === 'playing') session.advance(100);
    return session.run;
  });
  expect(raced.result()).toEqual(alone.result());
  expect(boardText(raced)).toEqual(boardText(alone));
});

test('a rewound session counts in at its opening, and records the opening too', () => {
  const session = new Session({ setup, speed: 100, opening: shorter.inputs }, new InputLatch());
  while (session.phase === 'countdown') {
    expect(session.run.world.tick).toBe(3000);
    session.advance(100);
  }
  session.advance(100);
  expect([...session.run.recording().inputs]).toEqual([...shorter.inputs, ...new Array(12).fill(0)]);
});

test('a demonstration moves on to another level by itself', () => {
  const demonstration = new Demonstration('flappy-block', 1);
  for (let frame = 0; frame < 620; frame++) demonstration.advance(100);
  expect(demonstration.run.setup.seed).not.toBe(1);
  expect(demonstration.run.isOver).toBe(false);
});
