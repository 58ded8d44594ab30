import { Refusal } from '../core/refusal';
import { packInputs, unpackInputs } from './packed-inputs';
import { readBody, writeBody } from './replay-body';
import { openEnvelope, sealEnvelope } from './replay-envelope';
import { fingerprintRun } from './replay-fingerprint';
import { checkTicks } from './replay-limits';
import type { Recording, Result } from './run';

export interface Replay extends Recording {
  /** In percent, from 50 to 100. */
  readonly speed: number;
  /** Whether the run was rewound. */
  readonly practice: boolean;
}

/** The whole run as text for a link or a file. It holds no score: whoever opens it plays it to find out. */
export function encodeReplay(replay: Replay): string {
  const { setup, inputs, speed, practice } = replay;
  checkTicks(inputs.length);
  const { result, fingerprint } = fingerprintRun(replay);
  const packedInputs = packInputs(inputs.subarray(0, result.ticks));
  return sealEnvelope(writeBody({ setup, speed, practice, ticks: result.ticks, fingerprint, packedInputs }));
}

/** Takes a link, a bare code or the text of a replay file, and plays the run through for its result. */
export function decodeReplay(text: string): { replay: Replay; result: Result } {
  const { setup, speed, practice, ticks, fingerprint, packedInputs } = readBody(openEnvelope(text));
  checkTicks(ticks);
  const replay = { setup, inputs: unpackInputs(packedInputs, ticks), speed, practice };
  const played = fingerprintRun(replay);
  if (played.fingerprint !== fingerprint || played.result.ticks !== ticks) {
    throw new Refusal('This replay plays out differently here: it was edited, or made with changed rules or art.');
  }
  return { replay, result: played.result };
}
