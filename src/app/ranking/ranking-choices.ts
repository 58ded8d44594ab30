import { capitalised } from '../../core/format';
import type { RankingId, RankingQuery } from '../../records/ranking';
import type { LevelName } from '../../records/stored-run';

/** The rankings of a mode that the panel offers beside the one that it shows. */
export interface RankingChoices {
  readonly shown: RankingId;
  /** The newest first. */
  readonly versions: readonly number[];
  readonly levels: readonly (LevelName | null)[];
  /** Slowest first. */
  readonly speeds: readonly number[];
}

/**
 * Only what has runs is offered, besides the newest version, what is wanted now and what the panel was opened on.
 * If the wanted speed has no runs and another has, that one is shown, so that a record never looks lost.
 */
export function rankingChoices(
  wanted: RankingId,
  withRuns: readonly RankingId[],
  newest: number,
  opened: RankingQuery = wanted,
): RankingChoices {
  const ofVersion = withRuns.filter(({ rules }) => rules === wanted.rules);
  const speeds = ofVersion
    .filter(({ level }) => levelLabel(level) === levelLabel(wanted.level))
    .map(({ speed }) => speed);
  const isShownAsAsked = speeds.length === 0 || speeds.includes(wanted.speed);
  const { mode, rules, level = wanted.level } = opened;
  const asked = mode === wanted.mode && rules === wanted.rules ? [{ level }, wanted] : [wanted];
  const levels = new Map([...ofVersion, ...asked].map(({ level }) => [levelLabel(level), level]));
  return {
    shown: isShownAsAsked ? wanted : { ...wanted, speed: Math.max(...speeds) },
    versions: [...new Set([newest, wanted.rules, ...withRuns.map(({ rules }) => rules)])].sort((a, b) => b - a),
    levels: [...levels].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true })).map(([, level]) => level),
    speeds: speeds.sort((a, b) => a - b),
  };
}

/** Such as "Room 3". Empty for the seeds, which therefore sort first. */
export function levelLabel(level: LevelName | null): string {
  return level ? `${capitalised(level.kind)} ${level.id}` : '';
}
