import { MEDALS, type Medal } from '../../records/medals';
import { isSeeded } from '../../runs/setup/level';
import type { Setup } from '../../runs/setup/mode';

/** A score worth reaching. A game shows it coming, as a line through its level or a marker. */
export interface Goal {
  readonly name: Medal | 'record';
  /** The least score that earns it. */
  readonly score: number;
}

/** Lowest first. Only modes that are played for a score have any, and only seeds have medals. */
export function goalsOf({ info, ruleset, level }: Setup, record: number | null): Goal[] {
  if (info.measure !== 'score') return [];
  const goals: Goal[] = isSeeded(level) ? MEDALS.map((name, index) => ({ name, score: ruleset.medals[index] })) : [];
  // Equalling the record doesn't beat it.
  if (record) goals.push({ name: 'record', score: record + 1 });
  return goals.sort((a, b) => a.score - b.score);
}

/** The goal that a score is heading for, and how much of the way from the one before it has come. */
export function nextGoal(goals: readonly Goal[], score: number): (Goal & { readonly shareDone: number }) | undefined {
  const goal = goals.find((each) => each.score > score);
  const from = goals.findLast((each) => each.score <= score)?.score ?? 0;
  return goal && { ...goal, shareDone: (score - from) / (goal.score - from) };
}
