import type { ModeInfo } from '../../runs/setup/mode';
import { compareRuns, hasNoWinner, isAssisted, rankAmong, type ScoredRun } from './leaderboard';
import { describeRank, describeRun, isolated, listNames, ordinal } from './wording';

const HELD_BACK = 'Practice and slowed runs rank below the rest';
const NO_LEADER = 'The lead is there for the taking';

/** Someone else's run, under the name that the page shows. Lists of them are best first. */
export type Opponent = ScoredRun & { readonly name: string; readonly computer?: true };

/** Where a run that is under way stands, and whom it has to beat next. */
export function liveStanding<Other extends Opponent>(
  info: ModeInfo,
  soFar: ScoredRun,
  others: readonly Other[],
): { readonly status: string; readonly next: Other | undefined } {
  // A score climbs, so the next to beat is the lowest that is still ahead. A timed run is ranked as if it won now.
  // That rank can only get worse, so there the next to beat is the fastest who hasn't finished yet.
  const isTimed = info.measure === 'par';
  const run: ScoredRun = isTimed ? { ...soFar, result: { ...soFar.result, outcome: 'won' } } : soFar;
  const next = isTimed ? others.find((other) => compareRuns(info, run, other) < 0) : nextAbove(info, run, others);
  const rank = `${ordinal(rankAmong(info, run, others))} of ${others.length + 1}`;
  const canBeat = next && (isAssisted(next) || !isAssisted(run));
  return { status: canBeat ? `${rank} · ${toBeat(info, next)}` : rank, next };
}

/** What a result says of a run in a challenge. `best` is the player's row on the leaderboard, which may be an earlier run. */
export function finalStanding(
  info: ModeInfo,
  run: ScoredRun,
  others: readonly Opponent[],
  best: ScoredRun = run,
): { readonly headline: string; readonly comparison: string } {
  const isBest = compareRuns(info, run, best) <= 0;
  const rank = !isBest && hasNoWinner(info, [run]) ? info.loss : describeRank(info, run, others);
  const label = run.practice ? 'Practice' : !isBest && 'This run';
  return {
    headline: label ? `${label}: ${rank.toLowerCase()}` : rank,
    comparison: isBest ? describeAdvance(info, run, others) : describeEarlierBest(info, best, others),
  };
}

/** Whom a run passed, and who is next. */
function describeAdvance(info: ModeInfo, run: ScoredRun, others: readonly Opponent[]): string {
  if (hasNoWinner(info, [run, ...others])) return NO_LEADER;
  const passed = others.filter((other) => compareRuns(info, run, other) < 0).map(({ name }) => name);
  const next = nextAbove(info, run, others);
  const isHeldBack = next && isAssisted(run) && !isAssisted(next);
  const aim = isHeldBack ? HELD_BACK : next && toBeat(info, next);
  return [passed.length > 0 && `You passed ${listNames(passed)}`, aim].filter(Boolean).join(' · ');
}

function describeEarlierBest(info: ModeInfo, best: ScoredRun, others: readonly Opponent[]): string {
  // Only an assisted run ranks below a loss.
  if (hasNoWinner(info, [best, ...others])) return HELD_BACK;
  if (isLeading(info, best, others)) return `You still lead with ${describeRun(info, best)}`;
  return `Your best is still ${describeRank(info, best, others).toLowerCase()}: ${describeRun(info, best)}`;
}

export function isLeading(info: ModeInfo, run: ScoredRun, others: readonly ScoredRun[]): boolean {
  return !hasNoWinner(info, [run]) && others.every((other) => compareRuns(info, run, other) < 0);
}

/** The leaderboard as it is shown: the player's best among the others, best first. */
export function leaderboardRows(
  info: ModeInfo,
  others: readonly Opponent[],
  own?: Opponent,
): { readonly run: Opponent; readonly rank: number | null }[] {
  const runs = [...others, ...(own ? [own] : [])].sort((a, b) => compareRuns(info, a, b));
  return runs.map((run) => ({ run, rank: hasNoWinner(info, runs) ? null : rankAmong(info, run, runs) }));
}

/** A tie beats nothing, so one who is level is still to be beaten. */
function nextAbove<Other extends Opponent>(
  info: ModeInfo,
  run: ScoredRun,
  others: readonly Other[],
): Other | undefined {
  return others.filter((other) => compareRuns(info, run, other) >= 0).at(-1);
}

function toBeat(info: ModeInfo, other: Opponent): string {
  return `To beat: ${isolated(other.name)}, ${describeRun(info, other)}`;
}
