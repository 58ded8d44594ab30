import { fromBase64Url } from '../core/base64url';
import type { Job } from '../core/job';
import { Refusal } from '../core/refusal';
import { FromNewerArcade } from '../runs/codes/newer-arcade';
import { unpackInputs } from '../runs/codes/packed-inputs';
import { REPLAY_LIMITS } from '../runs/codes/replay-limits';
import { type Recording, type Result, Run } from '../runs/run';
import { findLevelKind, type Mode } from '../runs/setup/mode';
import { describeResult } from './describe-result';
import type { StoredRun } from './stored-run';

const TICKS_PER_PIECE = 240;

/**
 * A stored run's recording, once it has been played through and has come to the stored result. `mode` is the version
 * that the run names, and `content` what is stored for its level, if a player made it.
 */
export function* storedRecording(stored: StoredRun, mode: Mode, content?: unknown): Job<Recording> {
  const recording = recordingOf(stored, mode, content);
  const { inputs } = recording;
  const run = new Run(recording.setup);
  try {
    while (run.world.tick < inputs.length && !run.isOver) {
      run.step(inputs[run.world.tick]);
      if (run.world.tick % TICKS_PER_PIECE === 0) yield run.world.tick / inputs.length;
    }
    if (isSameResult(run.result(), stored.result)) return recording;
    const saved = describeResult(mode.info, stored);
    throw new Refusal(`This run doesn't play back to its saved result (${saved}), so it can't be watched or raced.`);
  } finally {
    run.dispose();
  }
}

function recordingOf({ inputs, result, level }: StoredRun, mode: Mode, content: unknown): Recording {
  const packed = fromBase64Url(inputs);
  if (!packed) throw new Refusal("This run is damaged: its key presses can't be read.");
  if (result.ticks > REPLAY_LIMITS.ticks) throw new Refusal('This run is too long to play back.');
  const kind = findLevelKind(mode, level.kind);
  if (!kind) throw new FromNewerArcade('This run is on another kind of level');
  if (kind.isPlayerMade && content === undefined) {
    throw new Refusal(`This run's ${kind.name} is no longer stored. Open it again to play the run back.`);
  }
  return { setup: { ...mode, level: kind.resolve(level.id, content) }, inputs: unpackInputs(packed, result.ticks) };
}

function isSameResult(a: Result, b: Result): boolean {
  return a.ticks === b.ticks && a.score === b.score && a.outcome === b.outcome && a.stars === b.stars;
}
