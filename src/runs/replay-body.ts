import * as v from 'valibot';
import { wholeNumber } from '../core/whole-number';
import { levelKindOf, type Mode, type ModeSource, type Setup } from './mode';
import { damagedReplay } from './replay-envelope';

/** What a code holds: one line of JSON, and the packed inputs after it. */
export interface Body {
  readonly setup: Setup;
  readonly speed: number;
  readonly practice: boolean;
  readonly ticks: number;
  readonly fingerprint: number;
  readonly packedInputs: Uint8Array;
}

const LINE_FEED = 10;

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
  const line = new TextEncoder().encode(`${JSON.stringify(head)}\n`);
  const bytes = new Uint8Array(line.length + packedInputs.length);
  bytes.set(line);
  bytes.set(packedInputs, line.length);
  return bytes;
}

export async function readBody(modes: ModeSource, bytes: Uint8Array): Promise<Body> {
  const inputsAt = bytes.indexOf(LINE_FEED) + 1;
  const head = v.safeParse(HEAD, parseJson(bytes.subarray(0, inputsAt)), { abortEarly: true });
  if (!head.success) throw damagedReplay();
  const [game, mode, rules, speed, practice, ticks, fingerprint, level] = head.output;
  const setup = decodeLevel(await modes.loadMode({ game, mode, rules }), level);
  if (!setup) throw damagedReplay();
  return { setup, speed, practice: practice === 1, ticks, fingerprint, packedInputs: bytes.subarray(inputsAt) };
}

/** Null if none of the mode's kinds of level can read the JSON. */
export function decodeLevel(mode: Mode, json: unknown): Setup | null {
  const level = mode.ruleset.levelKinds.map((kind) => kind.decode(json)).find((decoded) => decoded !== null);
  return level ? { ...mode, level } : null;
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damagedReplay();
  }
}
