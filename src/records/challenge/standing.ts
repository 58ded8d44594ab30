import type { ModeInfo } from '../../runs/mode';
import { compareOutcomes, isAssisted, type Outcome, placeAmong } from './table';
import { describeOutcome, isolated, listNames, ordinal } from './wording';

/** Someone else's run, under the name that the page shows. Lists of them are best first. */
export type Opponent = Outcome & { readonly name: string };

/** Where a run that is under way stands, and whom it has to beat next. */
export function liveStanding<Other extends Opponent>(
  info: ModeInfo,
  soFar: Outcome,
  others: readonly Other[],
): { readonly status: string; readonly next: Other | undefined } {
  // A score only climbs, so the next to beat is the one just above. A time only slips, so it is the one just below.
  const isTimed = info.measure === 'par';
  const run: Outcome = isTimed ? { ...soFar, result: { ...soFar.result, outcome: 'won' } } : soFar;
  const next = isTimed ? others.find((other) => compareOutcomes(info, run, other) < 0) : nextAbove(info, run, others);
  const place = `${ordinal(placeAmong(info, run, others))} of ${others.length + 1}`;
  const canBeat = next && (isAssisted(next) || !isAssisted(run));
  return { status: canBeat ? `${place} · ${toBeat(info, next)}` : place, next };
}

/** "2nd of 4", and whom the run passed. */
export function finalStanding(
  info: ModeInfo,
  run: Outcome,
  others: readonly Opponent[],
): { readonly headline: string; readonly comparison: string } {
  const passed = others.filter((other) => compareOutcomes(info, run, other) < 0).map(({ name }) => name);
  const isTied = others.some((other) => compareOutcomes(info, run, other) === 0);
  const next = nextAbove(info, run, others);
  const isHeldBack = next && isAssisted(run) && !isAssisted(next);
  const aim = isHeldBack ? 'Practice and slowed runs rank below the rest' : next && toBeat(info, next);
  return {
    headline: `${isTied ? 'Joint ' : ''}${ordinal(placeAmong(info, run, others))} of ${others.length + 1}`,
    comparison: [passed.length > 0 && `You passed ${listNames(passed)}`, aim].filter(Boolean).join(' · '),
  };
}

/** A tie beats nothing, so one who is level is still to be beaten. */
function nextAbove<Other extends Opponent>(info: ModeInfo, run: Outcome, others: readonly Other[]): Other | undefined {
  return others.filter((other) => compareOutcomes(info, run, other) >= 0).at(-1);
}

function toBeat(info: ModeInfo, other: Opponent): string {
  return `To beat: ${isolated(other.name)}, ${describeOutcome(info, other)}`;
}
