import { finishJob } from '../core/job';
import { quoted, Refusal } from '../core/refusal';
import type { UnverifiedChallenge } from '../records/challenge/code';
import { CHALLENGE_ENVELOPE, encodeChallenge, readChallenge, verifyChallenge } from '../records/challenge/code';
import { challengeId } from '../records/challenge/collection';
import { enterRun, unnamedEntry } from '../records/challenge/entry';
import { fitEntries } from '../records/challenge/fit';
import { mergeEntries } from '../records/challenge/leaderboard';
import type { Player } from '../records/challenge/player';
import { type Replay, readReplay } from '../runs/codes/replay-code';
import { levelKindOf, type ModeSource, type Setup } from '../runs/setup/mode';
import { readSource } from './read-source';

export function namedChallenge(replay: Replay, player: Player): string {
  return encodeChallenge({ setup: replay.setup, entries: [finishJob(enterRun(replay, player))] });
}

/** One code for the best run of each player in any of the links, codes and files. */
export async function mergeChallenges(modes: ModeSource, sources: readonly string[]): Promise<string> {
  const challenges: UnverifiedChallenge[] = [];
  for (const source of sources) challenges.push(await readSource(source, (text) => readEither(modes, text)));

  const [{ setup }] = challenges;
  const other = challenges.find((challenge) => challengeId(challenge.setup) !== challengeId(setup));
  if (other) {
    const levels = [setup, other.setup].map((each) => nameLevel(modes, each));
    throw new Refusal(`These runs are on different levels, so they can't be merged: ${levels.join(' and ')}.`);
  }

  const verified = challenges.flatMap((challenge) => finishJob(verifyChallenge(challenge)).entries);
  const leaderboard = mergeEntries(setup.info, verified, Number.POSITIVE_INFINITY);
  const entries = fitEntries(leaderboard) ?? leaderboard;
  const leftOut = leaderboard.slice(entries.length).map(({ player }) => quoted(player.name));
  if (leftOut.length > 0) {
    console.error(`freefall: A challenge holds 8 runs and 4 hours at most, so this leaves out ${leftOut.join(', ')}.`);
  }
  return encodeChallenge({ setup, entries });
}

async function readEither(modes: ModeSource, text: string): Promise<UnverifiedChallenge> {
  if (CHALLENGE_ENVELOPE.isIn(text)) return readChallenge(modes, text);
  const read = await readReplay(modes, text);
  return { setup: read.replay.setup, entries: [unnamedEntry(read)] };
}

function nameLevel(modes: ModeSource, setup: Setup): string {
  return `${quoted(levelKindOf(setup).title(setup.level))} of ${modes.titleOf(setup)} (rules ${setup.rules})`;
}
