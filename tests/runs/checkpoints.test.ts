import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { seconds } from '../../src/core/units';
import { fly } from '../../src/pilot/pilot';
import { boardText } from '../../src/runs/board-text';
import { Checkpoints } from '../../src/runs/checkpoints';
import type { InputLatch } from '../../src/runs/input/input-latch';
import { Run } from '../../src/runs/run';
import { Session } from '../../src/runs/session';
import { Viewer } from '../../src/runs/viewer';
import { seedSetup, stylesOf } from '../support/modes';

const LENGTH = seconds(110);
const setup = seedSetup({ game: 'sky-fight', mode: 'classic', rules: 1 }, 1);
const recording = fly(setup, stylesOf(setup), { untilTick: LENGTH }).recording();
const rivals = [LENGTH, seconds(50)].map((ticks) => ({
  name: 'Ghost',
  recording: { setup, inputs: recording.inputs.subarray(0, ticks) },
}));
const stateOf = (run: Run) => [boardText(run), run.result(), run.recording().inputs.join('')];

/** Plays the recording live, beside its rivals. */
function playLive(): Checkpoints {
  const checkpoints = new Checkpoints();
  const follower = { steer: ({ tick }) => recording.inputs[tick] };
  const latch = { follower, next: () => 0, dropPresses() {} } as unknown as InputLatch;
  const session = new Session({ setup, speed: 100, rivals, checkpoints }, latch);
  session.start();
  while (session.phase === 'playing' && session.run.world.tick < LENGTH) session.advance(100);
  return checkpoints;
}
const checkpoints = playLive();

afterEach(() => vi.restoreAllMocks());

test('checkpoints give the run that playing from the start would, even where the inputs or the level differ', () => {
  const anyTick = fc.nat(LENGTH + 100);
  const anySetup = fc.constantFrom(setup, setup, seedSetup(setup, 2));
  fc.assert(
    fc.property(anySetup, anyTick, anyTick, (setup, changedTick, untilTick) => {
      const inputs = recording.inputs.map((input, tick) => (tick === changedTick ? Number(input === 0) : input));
      const asked = { setup, inputs };
      expect(stateOf(checkpoints.replay(asked, untilTick))).toEqual(stateOf(Run.replay(asked, untilTick)));
    }),
    { numRuns: 20 },
  );
});

test.each([
  [
    'a rewind',
    (tick) =>
      new Session({ setup, speed: 100, rivals, checkpoints, playedInputs: recording.inputs.slice(0, tick) }, null),
  ],
  [
    'a viewer that starts late',
    (fromTick) => new Viewer({ recording: { ...recording, checkpoints }, rivals, fromTick }),
  ],
])('%s plays at most 20 seconds of the run and of each ghost', (_, open) => {
  for (const tick of [LENGTH, LENGTH - seconds(60)]) {
    const step = vi.spyOn(Run.prototype, 'step');
    const { run, ghosts } = open(tick);
    const runs = [run, ...ghosts.map((ghost) => ghost.run)];
    for (const each of runs) {
      expect(step.mock.contexts.filter((stepped) => stepped === each).length).toBeLessThanOrEqual(seconds(20));
    }
    step.mockRestore();
    expect(runs.map(stateOf)).toEqual([tick, tick, seconds(50)].map((until) => stateOf(Run.replay(recording, until))));
  }
});

test('a viewer that starts late seeks back and forth', () => {
  const viewer = new Viewer({ recording: { ...recording, checkpoints }, fromTick: seconds(45) });
  for (const tick of [100, 70, 45, 90].map(seconds)) {
    viewer.seek(tick);
    expect(boardText(viewer.run)).toEqual(boardText(Run.replay(recording, tick)));
  }
});
