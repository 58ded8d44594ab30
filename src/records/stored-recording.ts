import { fromBase64Url } from '../core/base64url';
import { Refusal } from '../core/refusal';
import { FromNewerArcade } from '../runs/codes/newer-arcade';
import { unpackInputs } from '../runs/codes/packed-inputs';
import { REPLAY_LIMITS } from '../runs/codes/replay-limits';
import type { Recording, Result } from '../runs/run';
import { findLevelKind, type Mode, setupOf } from '../runs/setup/mode';
import { describeResult } from './describe-result';
import type { StoredRun } from './stored-run';

/**
 * A stored run's recording, not yet played. `mode` is the version that the run names, and `content` what is stored for
 * its level, if a player made it.
 */
export function storedRecording({ inputs, result, level }: StoredRun, mode: Mode, content?: unknown): Recording {
  const packed = fromBase64Url(inputs);
  if (!packed) throw new Refusal("This run is damaged: its key presses can't be read.");
  if (result.ticks > REPLAY_LIMITS.ticks) throw new Refusal('This run is too long to play back.');
  const kind = findLevelKind(mode, level.kind);
  if (!kind) throw new FromNewerArcade('This run is on another kind of level');
  if (kind.isPlayerMade && content === undefined) {
    throw new Refusal(`This run's ${kind.name} is no longer stored. Open it again to play the run back.`);
  }
  return { setup: setupOf(mode, kind.resolve(level.id, content)), inputs: unpackInputs(packed, result.ticks) };
}

/** Refuses a stored run whose recording has come to another result than the stored one. */
export function checkResult(stored: StoredRun, { setup }: Recording, played: Result): void {
  const fields = ['ticks', 'score', 'outcome', 'stars'] as const;
  if (fields.every((field) => played[field] === stored.result[field])) return;
  const saved = describeResult(setup.info, stored);
  throw new Refusal(`This run doesn't play back to its saved result (${saved}), so it can't be watched or raced.`);
}
