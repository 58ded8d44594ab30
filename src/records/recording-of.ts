import { fromBase64Url } from '../core/base64url';
import { Refusal } from '../core/refusal';
import { type Course, courseId } from '../courses/course';
import { roomSetup } from '../games/flappy-block/rooms';
import type { Setup } from '../games/mode';
import { unpackInputs } from '../runs/packed-inputs';
import { REPLAY_LIMITS } from '../runs/replay-limits';
import type { Recording } from '../runs/run';
import type { StoredRun } from './stored-run';

/** `course` is the stored course that the run's `courseId` names, if there is one. */
export function recordingOf(run: StoredRun, course: Course | null): Recording {
  const packed = fromBase64Url(run.inputs);
  if (!packed) throw new Refusal("This run is damaged: its key presses can't be read.");
  if (run.result.ticks > REPLAY_LIMITS.ticks) {
    throw new Refusal('This run is too long to play back.');
  }
  return { setup: setupOf(run, course), inputs: unpackInputs(packed, run.result.ticks) };
}

function setupOf(run: StoredRun, course: Course | null): Setup {
  const { game, mode, rules, seed, room } = run;
  if (room !== null) return { ...roomSetup(room), rules };
  if (run.courseId === null) return { game, mode, rules, seed };
  if (course && courseId(course) === run.courseId) return { game, mode, rules, seed, course };
  throw new Refusal("This run's course is no longer stored. Open the course file again to play the run back.");
}
