import { counted, formatTenths } from '../core/format';
import { isSeeded } from '../runs/setup/level';
import type { Mode, ModeInfo } from '../runs/setup/mode';
import { isRanked, overParTenths } from './ranking';
import type { StoredRun } from './stored-run';

export const MEDALS = ['bronze', 'silver', 'gold', 'platinum'] as const;
export type Medal = (typeof MEDALS)[number];

/**
 * What a run's medal is judged by: its score, or its tenths of a second over par, with Infinity for a loss.
 * Null where a run earns none. Medals for stars go by a chapter's total, and not by one run.
 */
export function medalValue({ measure }: ModeInfo, run: StoredRun): number | null {
  const hasWon = run.result.outcome === 'won';
  if (!isRanked(run) || measure === 'stars') return null;
  // Medals are set for generated levels. One that a player made could be made easy.
  if (!isSeeded(run.level)) return null;
  if (measure === 'score') return run.result.score;
  return hasWon && run.par === 0 ? null : overParTenths(run);
}

export function medalOf(mode: Mode, run: StoredRun): Medal | null {
  const value = medalValue(mode.info, run);
  return value === null ? null : medalFor(mode, value);
}

/** The best medal that a value earns. */
export function medalFor(mode: Mode, value: number): Medal | null {
  return MEDALS[medalsEarned(mode, value) - 1] ?? null;
}

/** The medal to aim for and what it takes, in words. */
export function nextMedal(mode: Mode, value: number): { medal: Medal; goal: string } | null {
  const earned = medalsEarned(mode, value);
  if (earned === MEDALS.length) return null;
  return { medal: MEDALS[earned], goal: describeGoal(mode.info, mode.ruleset.medals[earned]) };
}

/** How far a value is from the next medal: "340 m to silver". Nothing after a loss against par, or at platinum. */
export function describeGap(mode: Mode, value: number | null): string | undefined {
  if (value === null || !Number.isFinite(value)) return undefined;
  const { info, ruleset } = mode;
  const earned = medalsEarned(mode, value);
  if (earned === MEDALS.length) return undefined;
  const gap = Math.abs(ruleset.medals[earned] - value);
  return `${info.measure === 'par' ? formatTenths(gap) : describeGoal(info, gap)} to ${MEDALS[earned]}`;
}

function medalsEarned({ info, ruleset }: Mode, value: number): number {
  return ruleset.medals.filter((goal) => (info.measure === 'par' ? value <= goal : value >= goal)).length;
}

function describeGoal(info: ModeInfo, goal: number): string {
  if (info.measure === 'par') return goal < 0 ? 'a time under par' : `within ${formatTenths(goal)} of par`;
  return info.measure === 'stars' ? counted(goal, 'star') : info.describeScore(goal);
}
