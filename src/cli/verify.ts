import { CHALLENGE_ENVELOPE, decodeChallenge } from '../records/challenge/code';
import type { ScoredRun } from '../records/challenge/leaderboard';
import { decodeReplay } from '../runs/codes/replay-code';
import type { Result } from '../runs/run';
import { seedOf } from '../runs/setup/level';
import type { ModeSource, Setup } from '../runs/setup/mode';
import { readSource } from './read-source';

type VerifiedRun = Pick<Setup, 'game' | 'mode' | 'rules'> &
  Pick<Result, 'ticks' | 'score' | 'outcome'> &
  Pick<ScoredRun, 'speed' | 'practice'> & { readonly seed: number };

type NamedRun = VerifiedRun & { readonly name: string };

/** Replays a link, a code or a file. For a challenge the fields are the leader's, and `runs` has every run. */
export function verify(modes: ModeSource, source: string): Promise<VerifiedRun & { runs?: NamedRun[] }> {
  return readSource(source, async (text) => {
    if (!CHALLENGE_ENVELOPE.isIn(text)) {
      const { replay, result } = await decodeReplay(modes, text);
      return verifiedRunOf(replay.setup, { ...replay, result });
    }
    const { setup, entries } = await decodeChallenge(modes, text);
    const runs = entries.map((entry) => ({ name: entry.player.name, ...verifiedRunOf(setup, entry) }));
    return { ...verifiedRunOf(setup, entries[0]), runs };
  });
}

function verifiedRunOf({ game, mode, rules, level }: Setup, { result, speed, practice }: ScoredRun): VerifiedRun {
  const { ticks, score, outcome } = result;
  return { game, mode, seed: seedOf(level), ticks, score, outcome, rules, speed, practice };
}
