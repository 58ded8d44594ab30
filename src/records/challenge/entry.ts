import { fromBase64Url, toBase64Url } from '../../core/base64url';
import { hashText } from '../../core/hash';
import type { Job } from '../../core/job';
import { quoted, Refusal } from '../../core/refusal';
import { packInputs, unpackInputs } from '../../runs/codes/packed-inputs';
import type { Replay, UnverifiedReplay } from '../../runs/codes/replay-code';
import { fingerprintRun } from '../../runs/codes/replay-fingerprint';
import { checkTicks } from '../../runs/codes/replay-limits';
import type { AfterTick } from '../../runs/run';
import type { Setup } from '../../runs/setup/mode';
import type { Entry } from './leaderboard';
import type { Player } from './player';

/** An entry as a code gives it: with its length, but not yet played. */
export type UnverifiedEntry = Omit<Entry, 'result'> & { readonly result: Pick<Entry['result'], 'ticks'> };

/** Plays a run through, to enter it under a player's name. */
export function* enterRun(replay: Replay, player: Player, sharedAt = 0, afterTick?: AfterTick): Job<Entry> {
  const { speed, practice } = replay;
  checkTicks(replay.inputs.length);
  const { result, fingerprint } = yield* fingerprintRun(replay, afterTick);
  const inputs = toBase64Url(packInputs(replay.inputs.subarray(0, result.ticks)));
  return { player, sharedAt, speed, practice, inputs, fingerprint, result };
}

/** A replay names nobody, so each different one counts as a player of its own. */
export function unnamedEntry({ replay, fingerprint }: UnverifiedReplay): UnverifiedEntry {
  const { speed, practice } = replay;
  const inputs = toBase64Url(packInputs(replay.inputs));
  const player = { id: hashText(inputs, fingerprint), name: 'Anonymous' };
  return { player, sharedAt: 0, speed, practice, inputs, fingerprint, result: { ticks: replay.inputs.length } };
}

export function replayOf(setup: Setup, entry: UnverifiedEntry): Replay {
  const { speed, practice, result } = entry;
  checkTicks(result.ticks);
  return { setup, speed, practice, inputs: unpackInputs(packedInputsOf(entry), result.ticks) };
}

/** Plays an entry for its result, and refuses it if it goes differently from how it was recorded. */
export function* verifyEntry(setup: Setup, entry: UnverifiedEntry): Job<Entry> {
  const { result, fingerprint } = yield* fingerprintRun(replayOf(setup, entry));
  if (fingerprint === entry.fingerprint && result.ticks === entry.result.ticks) return { ...entry, result };
  const name = quoted(entry.player.name);
  throw new Refusal(`The run of ${name} plays out differently here: it was edited, or made with changed rules or art.`);
}

export function packedInputsOf({ inputs }: UnverifiedEntry): Uint8Array {
  const packed = fromBase64Url(inputs);
  if (!packed) throw new Refusal("This run is damaged: its key presses can't be read.");
  return packed;
}
