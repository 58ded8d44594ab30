import { tenthsOf } from '../core/format';
import { isSeeded } from '../runs/setup/level';
import type { ModeInfo, ModeName, SetupData } from '../runs/setup/mode';
import type { LevelName, StoredRun } from './stored-run';

export const PAGE_SIZE = 8;

/** Which runs are ranked together. Each version of the rules and each speed has rankings of its own. */
export interface RankingId extends ModeName {
  readonly rules: number;
  readonly speed: number;
  /** Null for the ranking that all seeds share. */
  readonly level: LevelName | null;
}

/** Without a level, it asks for the one that the mode is first played on. */
export type RankingQuery = Omit<RankingId, 'level'> & Partial<Pick<RankingId, 'level'>>;

/** As much of a run as decides its rank. */
export type Standing = Pick<StoredRun, 'result' | 'par'>;

type Measured = Pick<ModeInfo, 'measure'>;

export function rankingOf({ game, mode, rules, level }: SetupData, speed: number): RankingId {
  return { game, mode, rules, speed, level: isSeeded(level) ? null : { kind: level.kind, id: level.id } };
}

/** What a run is judged by, the most important first. Lower is better, as an index sorts. */
export function sortKey({ measure }: Measured, run: Standing): number[] {
  const { outcome, score, stars } = run.result;
  const hasWon = outcome === 'won';
  switch (measure) {
    case 'par':
      return hasWon ? [0, overParTenths(run)] : [1, 0];
    case 'stars':
      return [hasWon ? 0 : 1, -starCount(stars), -score];
    case 'score':
      return [-score];
  }
}

/** A tie beats nothing. */
export function outranks(info: Measured, a: Standing, b: Standing): boolean {
  const theirs = sortKey(info, b);
  const differences = sortKey(info, a).map((part, index) => part - theirs[index]);
  return (differences.find((difference) => difference !== 0) ?? 0) < 0;
}

/** A score of 0, or no win where a win is needed, is listed below all the others, with no rank and no record. */
export function earnsRank({ measure }: Measured, { result }: Standing): boolean {
  return measure === 'score' ? result.score > 0 : result.outcome === 'won';
}

export function isRanked({ origin }: Pick<StoredRun, 'origin'>): boolean {
  return origin !== 'practice';
}

/** This also decides whether a run that is left before its end is stored. */
export function isNewRecord(
  info: Measured,
  run: Standing & Pick<StoredRun, 'origin'>,
  record: Standing | null,
): boolean {
  return isRanked(run) && earnsRank(info, run) && (record === null || outranks(info, run, record));
}

/** Each time is rounded first, so that the figures on the screen add up. Infinity for a loss. */
export function overParTenths({ result, par }: Standing): number {
  return result.outcome === 'won' ? tenthsOf(result.ticks) - tenthsOf(par) : Number.POSITIVE_INFINITY;
}

export function starCount(stars: number): number {
  return stars.toString(2).replaceAll('0', '').length;
}

/** Over several levels, given the bits of each. */
export function starTotal(starsByLevel: Iterable<number>): number {
  return [...starsByLevel].reduce((sum, stars) => sum + starCount(stars), 0);
}
