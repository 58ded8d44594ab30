import { existsSync } from 'node:fs';
import { decodeText } from '../core/text-file';
import type { Setup } from '../games/mode';
import { decodeReplay } from '../runs/replay-code';
import { checkTextSize, REPLAY_LIMITS } from '../runs/replay-limits';
import type { Result } from '../runs/run';
import { readFileWith } from './read-file';

type Verdict = Pick<Setup, 'game' | 'mode' | 'seed'> & Pick<Result, 'ticks' | 'score' | 'outcome'>;

/** Replays a link, a code or a file. */
export async function verify(source: string): Promise<Verdict> {
  // What looks like no link and no code is taken for a path, so that a mistyped one is reported as that.
  const isFile = existsSync(source) || !/F\s*F\s*R|replay=|:\/\//.test(source);
  const { replay, result } = isFile
    ? await readFileWith(source, REPLAY_LIMITS.textSize, decodeReplayFile)
    : decodeReplay(source);
  const { game, mode, seed } = replay.setup;
  return { game, mode, seed, ticks: result.ticks, score: result.score, outcome: result.outcome };
}

function decodeReplayFile(bytes: Uint8Array): ReturnType<typeof decodeReplay> {
  checkTextSize(bytes.length);
  return decodeReplay(decodeText(bytes));
}
