import * as v from 'valibot';
import { wholeNumber } from '../../core/whole-number';
import { levelKindOf, type ModeSource, type Setup } from '../setup/mode';
import { decodeLevel, joinBody, splitBody } from './code-body';
import { REPLAY_ENVELOPE } from './replay-envelope';

/** What a code holds: one line of JSON, and the packed inputs after it. */
export interface Body {
  readonly setup: Setup;
  readonly speed: number;
  readonly practice: boolean;
  readonly ticks: number;
  readonly fingerprint: number;
  readonly packedInputs: Uint8Array;
}

/** Games and modes go by name, so adding one renumbers nothing. The level is its kind's to read. */
const HEAD = v.strictTuple([
  v.string(),
  v.string(),
  wholeNumber(1),
  wholeNumber(50, 100),
  v.picklist([0, 1]),
  wholeNumber(0),
  wholeNumber(0),
  v.unknown(),
]);

export function writeBody({ setup, speed, practice, ticks, fingerprint, packedInputs }: Body): Uint8Array {
  const level = levelKindOf(setup).encode(setup.level);
  const head = [setup.game, setup.mode, setup.rules, speed, Number(practice), ticks, fingerprint, level];
  return joinBody(head, [packedInputs]);
}

export async function readBody(modes: ModeSource, bytes: Uint8Array): Promise<Body> {
  const { head, tail } = splitBody(REPLAY_ENVELOPE, HEAD, bytes);
  const [game, mode, rules, speed, practice, ticks, fingerprint, level] = head;
  const setup = decodeLevel(await modes.loadMode({ game, mode, rules }), level);
  if (!setup) throw REPLAY_ENVELOPE.damaged();
  return { setup, speed, practice: practice === 1, ticks, fingerprint, packedInputs: tail };
}
