import type { World } from '../components/world/world';
import type { Job } from '../core/job';
import { clamp, seconds } from '../core/units';
import { type Recording, Run } from './run';

const CLIP_TICKS = seconds(6);
/** A clip shows this much before the first thing that counts, and after the last, be that the run's end. */
const MARGIN_TICKS = seconds(1);
const STEP_TICKS = seconds(0.25);
/** Beside the stretch that the game likes best, which is worth 1. A win beats anything. */
const WORTH = { friendPassed: 0.3, allFriends: 0.6, lost: 0.2, won: 1.7 };

/** A part of a run. It may go on past the run's end, to show what became of the player. */
export interface Stretch {
  readonly fromTick: number;
  readonly toTick: number;
}

/** A clip's stretch with a tick in its middle, or as near to that as the run's start and end allow. */
export function stretchAround(tick: number, { inputs }: Recording): Stretch {
  const lastTick = inputs.length + MARGIN_TICKS;
  const fromTick = clamp(tick - CLIP_TICKS / 2, 0, Math.max(0, lastTick - CLIP_TICKS));
  return { fromTick, toTick: Math.min(lastTick, fromTick + CLIP_TICKS) };
}

/** Plays a run again to find the stretch most worth watching. `passedTicks` are when it left a friend behind. */
export function* findHighlight(
  recording: Recording,
  worthOf: (world: World) => number,
  passedTicks: readonly number[],
): Job<Stretch> {
  const stepOf = (tick: number): number => Math.floor(tick / STEP_TICKS);
  const played = new Float64Array(stepOf(recording.inputs.length) + 1);
  const { world } = yield* new Run(recording.setup).playBack(recording.inputs, (now) => {
    played[stepOf(now.tick)] += worthOf(now);
  });
  const [passed, ended] = [new Float64Array(played.length), new Float64Array(played.length)];
  for (const tick of passedTicks) passed[stepOf(tick)] += WORTH.friendPassed;
  // A run that was cut short ends like a loss, so that with nothing else to show, its clip is its end.
  ended[stepOf(world.tick)] = WORTH[world.outcome ?? 'lost'];

  const [ofPlay, ofFriends] = [played, passed].map(sumsUpToEach);
  const best = ofPlay.reduce((most, worth) => Math.max(most, worth), 0) || 1;
  const worths = ofPlay.map((worth, step) => worth / best + Math.min(ofFriends[step], WORTH.allFriends) + ended[step]);
  // Of equals the earliest wins, which ends on what counts and shows what led to it.
  const lastStep = worths.indexOf(worths.reduce((most, worth) => Math.max(most, worth)));
  return stretchAround((lastStep + 1) * STEP_TICKS + MARGIN_TICKS - CLIP_TICKS / 2, recording);
}

/** For each step, the worth of a clip in which that is the last to count. */
function sumsUpToEach(worths: Float64Array): Float64Array {
  const counted = (CLIP_TICKS - 2 * MARGIN_TICKS) / STEP_TICKS;
  return worths.map((_, step) => worths.subarray(Math.max(0, step + 1 - counted), step + 1).reduce((a, b) => a + b));
}
