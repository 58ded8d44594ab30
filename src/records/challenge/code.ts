import * as v from 'valibot';
import { toBase64Url } from '../../core/base64url';
import { finishJob, type Job, partOf } from '../../core/job';
import { Refusal } from '../../core/refusal';
import { seconds } from '../../core/units';
import { wholeNumber } from '../../core/whole-number';
import { decodeLevel, joinBody, splitBody } from '../../runs/codes/code-body';
import { Envelope } from '../../runs/codes/envelope';
import { FromNewerArcade } from '../../runs/codes/newer-arcade';
import { checkTicks } from '../../runs/codes/replay-limits';
import { levelKindOf, type ModeSource, type Setup } from '../../runs/setup/mode';
import { packedInputsOf, type UnverifiedEntry, verifyEntry } from './entry';
import { type Challenge, type Entry, MOST_PLAYERS, mergeEntries } from './leaderboard';
import { checkNameLength, playerOf } from './player';

export const CHALLENGE_ENVELOPE = new Envelope('challenge', 'FFC', 1);

/** Of all the runs together, since each is played through before the challenge opens. */
export const MOST_TICKS = seconds(4 * 60 * 60);

/** A challenge as its code gives it, not yet played. */
export interface UnverifiedChallenge {
  readonly setup: Setup;
  readonly entries: readonly UnverifiedEntry[];
}

const BITS_32 = wholeNumber(0, 2 ** 32 - 1);

/** Name, id, time shared, speed, practice, ticks, fingerprint, and how many bytes of the tail are its inputs. */
const RUN = v.strictTuple([
  v.string(),
  BITS_32,
  BITS_32,
  wholeNumber(50, 100),
  v.picklist([0, 1]),
  wholeNumber(0),
  BITS_32,
  wholeNumber(0),
]);

/** Game, mode, rules version, level and runs. */
const HEAD = v.strictTuple([v.string(), v.string(), wholeNumber(1), v.unknown(), v.pipe(v.array(RUN), v.nonEmpty())]);

/** The same leaderboard always gives the same code. It holds no scores: whoever opens it plays the runs to find them. */
export function encodeChallenge({ setup, entries }: UnverifiedChallenge): string {
  checkLimits(entries);
  const tail = entries.map(packedInputsOf);
  const runs = entries.map(({ player, sharedAt, speed, practice, result, fingerprint }, index) => {
    return [player.name, player.id, sharedAt, speed, Number(practice), result.ticks, fingerprint, tail[index].length];
  });
  const head = [setup.game, setup.mode, setup.rules, levelKindOf(setup).encode(setup.level), runs];
  return CHALLENGE_ENVELOPE.seal(joinBody(head, tail));
}

/** Takes a message, a link, a bare code or the text of a file, and loads its mode. It simulates nothing. */
export async function readChallenge(modes: ModeSource, text: string): Promise<UnverifiedChallenge> {
  const { head, tail } = splitBody(CHALLENGE_ENVELOPE, HEAD, CHALLENGE_ENVELOPE.open(text));
  const [game, mode, rules, level, runs] = head;
  let bytesRead = 0;
  const entries = runs.map(([name, id, sharedAt, speed, practice, ticks, fingerprint, bytes]): UnverifiedEntry => {
    checkNameLength(name);
    bytesRead += bytes;
    const inputs = toBase64Url(tail.subarray(bytesRead - bytes, bytesRead));
    const player = playerOf(id, name);
    return { player, sharedAt, speed, practice: practice === 1, inputs, fingerprint, result: { ticks } };
  });
  if (bytesRead !== tail.length) throw CHALLENGE_ENVELOPE.damaged();
  checkLimits(entries);
  const setup = decodeLevel(await modes.loadMode({ game, mode, rules }), level);
  // The checksum held, so the level is as its sender wrote it.
  if (!setup) throw new FromNewerArcade("This challenge is on a level that isn't known here");
  return { setup, entries };
}

/** Plays every run for its result, and puts them in order. One run that plays out differently refuses them all. */
export function* verifyChallenge({ setup, entries }: UnverifiedChallenge): Job<Challenge> {
  const verified: Entry[] = [];
  for (const [index, entry] of entries.entries()) {
    verified.push(yield* partOf(verifyEntry(setup, entry), index, entries.length));
  }
  return { setup, entries: mergeEntries(setup.info, verified) };
}

export async function decodeChallenge(modes: ModeSource, text: string): Promise<Challenge> {
  return finishJob(verifyChallenge(await readChallenge(modes, text)));
}

export function totalTicks(entries: readonly UnverifiedEntry[]): number {
  return entries.reduce((sum, { result }) => sum + result.ticks, 0);
}

function checkLimits(entries: readonly UnverifiedEntry[]): void {
  if (entries.length > MOST_PLAYERS) {
    throw new Refusal(`This challenge has ${entries.length} runs, and the limit is ${MOST_PLAYERS}.`);
  }
  for (const { result } of entries) checkTicks(result.ticks);
  if (totalTicks(entries) > MOST_TICKS) {
    throw new Refusal('The runs of this challenge last more than 4 hours together, which is the limit.');
  }
}
