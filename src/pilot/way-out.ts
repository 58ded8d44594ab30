import { seconds } from '../core/units';
import type { Recording, Run } from '../runs/run';
import { Timeline } from '../runs/timeline';
import { BEAT_TICKS } from './limits';
import { Pilot } from './pilot';
import type { PilotStyles } from './style';

/** An escape counts once it has outlived the loss by this much. */
export const CLEAR_TICKS = seconds(2);
/** Takeovers are tried this many seconds before the loss, until one works. */
const SECONDS_BACK = [0.1, 0.2, 0.35, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5];

export interface WayOut {
  /** The player's inputs up to the takeover, and the pilot's from there. */
  readonly recording: Recording;
  readonly takeoverTick: number;
}

/** The latest escape that the pilot finds in the last seconds of a lost run. */
export function findWayOut(lost: Recording, styles: PilotStyles, timeline = new Timeline()): WayOut | null {
  const lossTick = lost.inputs.length;
  const beatAt = (secondsBack: number): number => Math.ceil(Math.max(0, lossTick - seconds(secondsBack)) / BEAT_TICKS);

  const takeOver = (beat: number): WayOut | null => {
    const takeoverTick = beat * BEAT_TICKS;
    const run = timeline.replay(lost, takeoverTick);
    return escapes(run, styles, lossTick + CLEAR_TICKS) ? { recording: run.recording(), takeoverTick } : null;
  };

  let tooLate = beatAt(0);
  for (const beat of new Set(SECONDS_BACK.map(beatAt))) {
    const wayOut = takeOver(beat);
    if (wayOut) return narrow(wayOut, tooLate, takeOver);
    tooLate = beat;
  }
  return null;
}

/** Whether the pilot lasts until a tick. It gives up at the first hopeless plan, since those are the slowest to make. */
export function escapes(run: Run, styles: PilotStyles, clearTick: number): boolean {
  const pilot = new Pilot(run, styles);
  while (!run.isOver && run.world.tick < clearTick) {
    run.step(pilot.nextInput());
    if (pilot.isDoomedBy(clearTick)) return false;
  }
  return run.world.outcome !== 'lost';
}

/** Halves the time between a takeover that works and one that doesn't, until they are a beat apart. */
function narrow(wayOut: WayOut, tooLate: number, takeOver: (beat: number) => WayOut | null): WayOut {
  const inTime = wayOut.takeoverTick / BEAT_TICKS;
  if (tooLate - inTime <= 1) return wayOut;
  const between = Math.floor((inTime + tooLate) / 2);
  const later = takeOver(between);
  return later ? narrow(later, tooLate, takeOver) : narrow(wayOut, between, takeOver);
}
