import { fromBase64Url } from '../../../../core/base64url';
import { type StoredRun, storedRunOf } from '../../../../records/stored-run';
import { unpackInputs } from '../../../../runs/codes/packed-inputs';
import { REPLAY_LIMITS } from '../../../../runs/codes/replay-limits';
import { type Recording, Run } from '../../../../runs/run';
import type { Mode, Setup } from '../../../../runs/setup/mode';
import { courseLevel } from '../../courses/course-levels';
import { changed, type Draft, revised } from './draft';

/** Who played, when, and how fast. */
export type Played = Pick<StoredRun, 'name' | 'date' | 'speed'>;

/** Presses that win a whole course from its start are a real run, wherever they were made. Null if they don't win. */
export function winOf(recording: Recording, { name, date, speed }: Played): StoredRun | null {
  const run = Run.replay(recording);
  const win = run.world.outcome === 'won' ? storedRunOf(run, { name, date, speed, par: 0, origin: 'chosen' }) : null;
  run.dispose();
  return win;
}

/** A win's presses on this setup, which may have been edited since. Damaged ones are none. */
export function recordingOfWin(setup: Setup, { inputs, result }: StoredRun): Recording {
  const packed = result.ticks <= REPLAY_LIMITS.ticks && fromBase64Url(inputs);
  return { setup, inputs: packed ? unpackInputs(packed, result.ticks) : new Uint8Array() };
}

/** The draft as a revision, with its win carried over. The same presses often still win after an edit, such as a new bone. */
export function revisedWithWin(mode: Mode, draft: Draft): Draft {
  const { course, win } = draft;
  const carried = win && winOf(recordingOfWin({ ...mode, level: courseLevel(course) }, win), win);
  return revised(carried && carried.id !== win?.id ? changed(draft, { win: carried }) : draft);
}
