import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { seedSetup, stylesOf } from '../../harness/modes';
import { seconds } from '../../src/core/units';
import { fly } from '../../src/pilot/pilot';
import { findWayOut } from '../../src/pilot/way-out';
import { boardText } from '../../src/runs/board-text';
import type { InputLatch } from '../../src/runs/input/input-latch';
import { Run } from '../../src/runs/run';
import { Session } from '../../src/runs/session';
import { MOST_SNAPSHOTS, SNAPSHOT_TICKS, Timeline } from '../../src/runs/timeline';
import { Viewer } from '../../src/runs/viewer';

const LENGTH = seconds(110);
const setup = seedSetup({ game: 'sky-fight', mode: 'classic', rules: 1 }, 1);
const recording = fly(setup, stylesOf(setup), { untilTick: LENGTH }).recording();
const rivals = [LENGTH, seconds(50)].map((ticks) => ({
  name: 'Ghost',
  timeline: new Timeline(),
  recording: { setup, inputs: recording.inputs.subarray(0, ticks) },
}));
const stateOf = (run: Run) => [
  boardText(run),
  run.result(),
  run.recording().inputs.join(''),
  run.world.events,
  [...run.world.columns.numbers].join(),
];

/** Plays the recording live, beside its rivals. */
function playLive(): Timeline {
  const timeline = new Timeline();
  const follower = { steer: ({ tick }) => recording.inputs[tick] };
  const latch = { follower, next: () => 0, dropPresses() {} } as unknown as InputLatch;
  const session = new Session({ setup, speed: 100, rivals, timeline }, latch);
  session.start();
  while (session.phase === 'playing' && session.run.world.tick < LENGTH) session.advance(100);
  return timeline;
}
const timeline = playLive();

/** The most ticks that any one run is stepped by while `task` runs. */
function mostSteps(task: () => void): number {
  const steps = new Map<Run, number>();
  const { step } = Run.prototype;
  const spy = vi.spyOn(Run.prototype, 'step').mockImplementation(function (input) {
    steps.set(this, (steps.get(this) ?? 0) + 1);
    step.call(this, input);
  });
  task();
  spy.mockRestore();
  return Math.max(0, ...steps.values());
}

const anyTick = fc.oneof(
  fc.nat(LENGTH + 100),
  fc.nat(11).map((index) => index * SNAPSHOT_TICKS),
);

test('any seeks, on and back, reach the run that playing from the start does, down to its ids', () => {
  fc.assert(
    fc.property(fc.array(anyTick, { minLength: 1, maxLength: 5 }), (ticks) => {
      const fresh = new Timeline();
      const run = fresh.replay(recording, 0);
      for (const tick of ticks) fresh.seek(run, recording.inputs, tick);
      expect(stateOf(run)).toEqual(stateOf(Run.replay(recording, ticks.at(-1))));
    }),
    { numRuns: 20 },
  );
});

test('a run that goes another way has its own future, and leaves the first its own', () => {
  fc.assert(
    fc.property(anyTick, anyTick, (partingTick, untilTick) => {
      const other = {
        setup,
        inputs: recording.inputs.map((input, tick) => (tick === partingTick ? Number(input === 0) : input)),
      };
      expect(stateOf(timeline.until(partingTick).replay(other, untilTick))).toEqual(
        stateOf(Run.replay(other, untilTick)),
      );
      expect(stateOf(timeline.replay(recording, untilTick))).toEqual(stateOf(Run.replay(recording, untilTick)));
    }),
    { numRuns: 10 },
  );
});

test.each([
  [
    'a rewind',
    (tick) =>
      new Session(
        { setup, speed: 100, rivals, timeline: timeline.until(tick), playedInputs: recording.inputs.slice(0, tick) },
        null,
      ),
  ],
  ['a viewer that starts late', (fromTick) => new Viewer({ recording, timeline, rivals, fromTick })],
])('%s plays at most 10 seconds of the run and of each ghost, however far back', (_, open) => {
  for (const tick of [110, 85, 50, 25, 1].map(seconds)) {
    let driver: Session | Viewer;
    expect(mostSteps(() => (driver = open(tick)))).toBeLessThanOrEqual(SNAPSHOT_TICKS);
    const runs = [driver.run, ...driver.ghosts.map((ghost) => ghost.run)];
    expect(runs.map(stateOf)).toEqual(
      [tick, tick, Math.min(tick, seconds(50))].map((until) => stateOf(Run.replay(recording, until))),
    );
  }
});

test('a viewer that starts late seeks back and forth', () => {
  const viewer = new Viewer({ recording, timeline, fromTick: seconds(45) });
  for (const tick of [100, 70, 45, 90].map(seconds)) {
    viewer.seek(tick);
    expect(boardText(viewer.run)).toEqual(boardText(Run.replay(recording, tick)));
  }
});

test("the way out is the same from a copy of the last two snapshots, and doesn't play the run from its start", () => {
  const played = new Timeline();
  const lost = played
    .replay({ setup, inputs: Uint8Array.from([...recording.inputs, ...new Uint8Array(LENGTH)]) })
    .recording();
  const expected = findWayOut(lost, stylesOf(setup));
  expect(expected).not.toBeNull();
  const sent = new Timeline(structuredClone(played.snapshots.slice(-2)));
  expect(mostSteps(() => expect(findWayOut(lost, stylesOf(setup), sent)).toEqual(expected))).toBeLessThan(seconds(20));
});

test('two hours take a bounded number of snapshots, a minute apart at most and closest near the present', () => {
  const { world } = new Run(setup);
  const long = new Timeline();
  for (world.tick = 0; world.tick <= seconds(2 * 60 * 60); world.tick += seconds(1)) long.follow(world);
  const ticks = long.snapshots.map(({ tick }) => tick);
  const gaps = ticks.slice(1).map((tick, index) => tick - ticks[index]);
  expect([ticks.length, ticks[0]]).toEqual([MOST_SNAPSHOTS, 0]);
  expect(Math.max(...gaps)).toBeLessThanOrEqual(seconds(60));
  expect(gaps.slice(-6)).toEqual(new Array(6).fill(SNAPSHOT_TICKS));
});
