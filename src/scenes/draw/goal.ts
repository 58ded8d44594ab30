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

/** The goal that a run is heading for, and the points that it lacks. */
export function nextGoal(goals: readonly Goal[], score: number): { name: string; toGo: number } | undefined {
  const goal = goals.find((each) => each.score > score);
  return goal && { name: goal.name.toUpperCase(), toGo: goal.score - score };
}

/** "BRONZE", "in 120". It counts in tens, so that the number can be read. */
export function goalWords(goals: readonly Goal[], score: number): string[] {
  const goal = nextGoal(goals, score);
  return goal ? [goal.name, `in ${Math.ceil(goal.toGo / 10) * 10}`] : [];
}
