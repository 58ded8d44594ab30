import { seconds } from '../core/units';
import { type Recording, Run } from '../runs/run';
import { BEAT_TICKS } from './limits';
import { flyOn } from './pilot';

const LOOK_BACK_TICKS = seconds(5);
/** An escape counts once it has outlived the loss by this much. */
const CLEAR_TICKS = seconds(2);
/** Takeovers are tried this far apart at first, and then beat by beat after the one that works. */
const STRIDE_TICKS = 4 * BEAT_TICKS;

export interface WayOut {
  /** The player's inputs up to the takeover, and the pilot's from there. */
  readonly recording: Recording;
  readonly takeoverTick: number;
}

/** The latest escape that the pilot finds in the last seconds of a lost run. */
export function findWayOut(lost: Recording): WayOut | null {
  const lossTick = lost.inputs.length;
  const firstTick = Math.ceil(Math.max(0, lossTick - LOOK_BACK_TICKS) / BEAT_TICKS) * BEAT_TICKS;
  const start = Run.replay(lost, firstTick);

  const takeOver = (takeoverTick: number): WayOut | null => {
    const run = start.copy();
    for (const input of lost.inputs.subarray(firstTick, takeoverTick)) run.step(input);
    flyOn(run, { untilTick: lossTick + CLEAR_TICKS });
    return run.world.outcome === 'lost' ? null : { recording: run.recording(), takeoverTick };
  };
  const latest = (from: number, before: number, stride: number): WayOut | null => {
    for (let step = Math.ceil((before - from) / stride) - 1; step >= 0; step--) {
      const wayOut = takeOver(from + step * stride);
      if (wayOut) return wayOut;
    }
    return null;
  };

  const rough = latest(firstTick, lossTick, STRIDE_TICKS);
  if (!rough) return null;
  const { takeoverTick } = rough;
  return latest(takeoverTick + BEAT_TICKS, Math.min(lossTick, takeoverTick + STRIDE_TICKS), BEAT_TICKS) ?? rough;
}
