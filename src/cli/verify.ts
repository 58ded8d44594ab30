import { existsSync } from 'node:fs';
import { decodeText } from '../core/text-file';
import { seedOf } from '../runs/level';
import type { ModeSource, Setup } from '../runs/mode';
import { decodeReplay, type Replay } from '../runs/replay-code';
import { checkTextSize, REPLAY_LIMITS } from '../runs/replay-limits';
import type { Result } from '../runs/run';
import { readFileWith } from './read-file';

type Verdict = Pick<Setup, 'game' | 'mode' | 'rules'> &
  Pick<Result, 'ticks' | 'score' | 'outcome'> &
  Pick<Replay, 'speed' | 'practice'> & { readonly seed: number };

/** Replays a link, a code or a file. */
export async function verify(modes: ModeSource, source: string): Promise<Verdict> {
  // What looks like no link and no code is taken for a path, so that a mistyped one is reported as that.
  const isFile = existsSync(source) || !/F\s*F\s*R|replay=|:\/\//.test(source);
  const { replay, result } = isFile
    ? await readFileWith(source, REPLAY_LIMITS.textSize, (bytes) => {
        checkTextSize(bytes.length);
        return decodeReplay(modes, decodeText(bytes));
      })
    : await decodeReplay(modes, source);
  const { setup, speed, practice } = replay;
  const { game, mode, rules, level } = setup;
  const { ticks, score, outcome } = result;
  return { game, mode, seed: seedOf(level), ticks, score, outcome, rules, speed, practice };
}
