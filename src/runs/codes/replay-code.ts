import { finishJob, type Job } from '../../core/job';
import { Refusal } from '../../core/refusal';
import type { Recording, Result } from '../run';
import type { ModeSource } from '../setup/mode';
import { packInputs, unpackInputs } from './packed-inputs';
import { readBody, writeBody } from './replay-body';
import { REPLAY_ENVELOPE, sealReplay } from './replay-envelope';
import { fingerprintRun } from './replay-fingerprint';
import { checkTicks } from './replay-limits';

export interface Replay extends Recording {
  /** In percent, from 50 to 100. */
  readonly speed: number;
  /** Whether the run was rewound or stepped. */
  readonly practice: boolean;
}

/** A replay as its code gives it, not yet played. */
export interface UnverifiedReplay {
  readonly replay: Replay;
  readonly fingerprint: number;
}

/** The whole run as text for a link or a file. It holds no score: whoever opens it plays it to find out. */
export function* encodeReplayJob(replay: Replay): Job<{ code: string; result: Result }> {
  const { setup, inputs, speed, practice } = replay;
  checkTicks(inputs.length);
  const { result, fingerprint } = yield* fingerprintRun(replay);
  const packedInputs = packInputs(inputs.subarray(0, result.ticks));
  const body = writeBody({ setup, speed, practice, ticks: result.ticks, fingerprint, packedInputs });
  return { code: sealReplay(body, setup), result };
}

export function encodeReplay(replay: Replay): string {
  return finishJob(encodeReplayJob(replay)).code;
}

/** Takes a link, a bare code or the text of a replay file, and loads its mode. It simulates nothing. */
export async function readReplay(modes: ModeSource, text: string): Promise<UnverifiedReplay> {
  const { setup, speed, practice, ticks, fingerprint, packedInputs } = await readBody(
    modes,
    REPLAY_ENVELOPE.open(text),
  );
  checkTicks(ticks);
  return { replay: { setup, inputs: unpackInputs(packedInputs, ticks), speed, practice }, fingerprint };
}

/** Plays the run through for its result, and refuses it if it goes differently from how it was recorded. */
export function* verifyReplay({ replay, fingerprint }: UnverifiedReplay): Job<Result> {
  const played = yield* fingerprintRun(replay);
  if (played.fingerprint === fingerprint && played.result.ticks === replay.inputs.length) return played.result;
  throw new Refusal('This replay plays out differently here: it was edited, or made with changed rules or art.');
}

export async function decodeReplay(modes: ModeSource, text: string): Promise<{ replay: Replay; result: Result }> {
  const read = await readReplay(modes, text);
  return { replay: read.replay, result: finishJob(verifyReplay(read)) };
}
