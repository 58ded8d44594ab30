import type { ModeInfo } from '../../runs/setup/mode';
import { compareRuns, isAssisted, rankAmong, type ScoredRun } from './leaderboard';
import { describeRank, describeRun, isolated, listNames, ordinal } from './wording';

/** Someone else's run, under the name that the page shows. Lists of them are best first. */
export type Opponent = ScoredRun & { readonly name: string };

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

/** "2nd of 4", and whom the run passed. */
export function finalStanding(
  info: ModeInfo,
  run: ScoredRun,
  others: readonly Opponent[],
): { readonly headline: string; readonly comparison: string } {
  const passed = others.filter((other) => compareRuns(info, run, other) < 0).map(({ name }) => name);
  const next = nextAbove(info, run, others);
  const isHeldBack = next && isAssisted(run) && !isAssisted(next);
  const aim = isHeldBack ? 'Practice and slowed runs rank below the rest' : next && toBeat(info, next);
  return {
    headline: describeRank(info, run, others),
    comparison: [passed.length > 0 && `You passed ${listNames(passed)}`, aim].filter(Boolean).join(' · '),
  };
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
