import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modeOf, seedSetup, stylesOf } from '../../harness/modes';
import { Demonstration } from '../../src/pilot/demonstration';
import { fly, flyOn } from '../../src/pilot/pilot';
import { boardText } from '../../src/runs/board-text';
import { InputLatch } from '../../src/runs/input/input-latch';
import { Run } from '../../src/runs/run';
import { Session } from '../../src/runs/session';
import { Ticker } from '../../src/runs/ticker';
import { Viewer } from '../../src/runs/viewer';

const setup = seedSetup({ game: 'sky-fight', mode: 'ace' }, 4);
const recording = fly(setup, stylesOf(setup), { untilTick: 6000 }).recording();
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
      const viewer = new Viewer({ recording, rivals: [{ name: 'Ghost', recording: shorter }] });
      for (const tick of ticks) viewer.seek(tick);
      expect(boardText(viewer.run)).toEqual(boardText(Run.replay(recording, ticks.at(-1))));
      expect(boardText(viewer.ghosts[0].run)).toEqual(boardText(Run.replay(shorter, Math.min(3000, ticks.at(-1)))));
      expect(viewer.takeEvents()).toEqual([]);
    }),
    { numRuns: 20 },
  );
});

test('ghosts beside a run change nothing in it', () => {
  const [alone, raced] = [[], [recording, shorter]].map((raced) => {
    const session = new Session(
      { setup, speed: 100, rivals: raced.map((recording) => ({ name: 'Ghost', recording })) },
      new InputLatch(),
    );
    session.start();
    while (session.phase === 'playing') session.advance(100);
    return session.run;
  });
  expect(raced.result()).toEqual(alone.result());
  expect(boardText(raced)).toEqual(boardText(alone));
});

test('a rewound session counts in where its played inputs end, and records those too', () => {
  const session = new Session({ setup, speed: 100, playedInputs: shorter.inputs }, new InputLatch());
  while (session.phase === 'countdown') {
    expect(session.run.world.tick).toBe(3000);
    session.advance(100);
  }
  session.advance(100);
  expect([...session.run.recording().inputs]).toEqual([...shorter.inputs, ...new Array(12).fill(0)]);
});

test('a demonstration moves on to another level by itself', () => {
  const mode = modeOf({ game: 'flappy-block', mode: 'classic' });
  const demonstration = new Demonstration(mode, stylesOf(mode), 1);
  for (let frame = 0; frame < 620; frame++) demonstration.advance(100);
  expect(demonstration.run.setup.level.id).not.toBe(1);
  expect(demonstration.run.isOver).toBe(false);
});

test('a win gets its fanfare in a real run, unless a ghost has won sooner, and none in practice or a replay', () => {
  const money = seedSetup({ game: 'falling-money', mode: 'classic' }, 5);
  const quick = fly(money, stylesOf(money)).recording();
  const late = Run.replay({ setup: money, inputs: new Uint8Array(600) });
  const slow = flyOn(late, stylesOf(money)).recording();
  const isCheered = (driver) => {
    while (!driver.run.isOver) driver.advance(100);
    expect(driver.run.world.outcome).toBe('won');
    return driver.takeEvents().some(({ type }) => type === 'won');
  };
  const playing = ({ inputs }, plan = {}) => {
    const latch = Object.assign(new InputLatch(), { next: () => inputs[session.run.world.tick] });
    const session = new Session({ setup: money, speed: 100, ...plan }, latch);
    session.start();
    return session;
  };
  const against = (recording) => ({ rivals: [{ name: 'Ghost', recording }] });
  const races = [playing(quick, against(slow)), playing(quick, against(quick)), playing(slow, against(quick))];
  expect(races.map(isCheered)).toEqual([true, true, false]);

  const stepped = playing(quick);
  stepped.pause();
  stepped.stepWhilePaused();
  stepped.resume();
  const rewound = playing(quick, { playedInputs: quick.inputs.slice(0, 100) });
  expect([stepped, rewound, new Viewer({ recording: quick })].map(isCheered)).toEqual([false, false, false]);
});
