import { withoutOverrides } from '../../core/characters';
import { listed } from '../../core/format';
import { isSeeded } from '../../runs/setup/level';
import { levelKindOf, type ModeInfo, type ModeSource, type Setup } from '../../runs/setup/mode';
import { dailyTitle } from '../daily/calendar';
import { dayOfDaily } from '../daily/recognise';
import { describeAssists, describeResult } from '../describe-result';
import { compareRuns, hasNoWinner, rankAmong, type ScoredRun } from './leaderboard';

const RIGHT_TO_LEFT = /[\u0590-\u08FF\u200F\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/** For a rank in a challenge, which is never past 9th. */
export function ordinal(rank: number): string {
  return `${rank}${['st', 'nd', 'rd'][rank - 1] ?? 'th'}`;
}

/** "2nd of 4", "Joint 2nd of 4" or "Nobody won". */
export function describeRank(info: ModeInfo, run: ScoredRun, others: readonly ScoredRun[]): string {
  if (hasNoWinner(info, [run, ...others])) return 'Nobody won';
  const isTied = others.some((other) => compareRuns(info, run, other) === 0);
  return `${isTied ? 'Joint ' : ''}${ordinal(rankAmong(info, run, others))} of ${others.length + 1}`;
}

/** A player's text, made safe to stand in a sentence: one that runs from right to left can't reorder its neighbours. */
export function isolated(text: string): string {
  const plain = withoutOverrides(text);
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

/** "Ada, Bo and Cy", or with too many to name, "Ada, Bo and 3 more". */
export function listNames(names: readonly string[], most = 3): string {
  const named = (names.length > most ? names.slice(0, most - 1) : names).map(isolated);
  const rest = names.length > most ? [`${names.length - named.length} more`] : [];
  return listed([...named, ...rest]);
}

/** "11 walls", "6.3 s" or "2 stars". */
export function describeScore(info: ModeInfo, { result }: Pick<ScoredRun, 'result'>): string {
  return describeResult(info, { result, par: 0 });
}

/** The score as it reads within a sentence, with any assists after it. */
export function describeRun(info: ModeInfo, run: ScoredRun): string {
  const assists = describeAssists(run);
  const score = describeScore(info, run).toLowerCase();
  return assists === '' ? score : `${score} (${assists})`;
}

/** "Daily #12 · Sky Fight", "Flappy Block: Escape · Stairs" or, for a seed that is no daily, just the game. */
export function titleOfLevel(modes: ModeSource, setup: Setup, nowMs: number): string {
  const day = dayOfDaily(setup, nowMs);
  if (day !== null) return `${dailyTitle(day)} · ${modes.titleOf(setup)}`;
  return isSeeded(setup.level)
    ? modes.titleOf(setup)
    : `${modes.titleOf(setup)} · ${isolated(levelKindOf(setup).title(setup.level))}`;
}
