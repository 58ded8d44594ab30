import { type ModeName, type ModeSource, newestRules, type SetupData } from '../runs/setup/mode';
import type { Collection, Key } from './collection';
import { dayPlayed } from './daily/recognise';
import { isRanked, type RankingId, rankingOf, sortKey } from './ranking';
import { type LevelName, type StoredRun, StoredRunSchema } from './stored-run';

export const RUN_INDEXES = {
  rank: ifRanked(rankKey),
  level: ifRanked((run, modes) => [...levelKey(run, run.level), run.rules, run.speed, ...order(run, modes)]),
  date: ifRanked((run) => [...rankingKey(rankingOf(run, run.speed)), run.date, run.id]),
  stars: ifRanked((run) => (run.result.stars === 0 ? undefined : starsKey(run, run.result.stars))),
  daily: ifRanked(dayPlayed),
  lacksPar: (run: StoredRun, modes: ModeSource) =>
    run.par === 0 && modes.modeInfo(run).measure === 'par' ? run.date : undefined,
};

export type RunIndex = keyof typeof RUN_INDEXES;

export const RUNS: Collection<StoredRun> = {
  noun: 'run',
  schema: StoredRunSchema,
  indexes: RUN_INDEXES,
  idOf: ({ id }) => id,
  isKnown: isKnownLevel,
  // A run can be saved while it is under way, again at its end, and once more when its par is known.
  merge(kept, incoming) {
    const further = incoming.result.ticks > kept.result.ticks ? incoming : kept;
    return further.par === 0 ? { ...further, par: kept.par || incoming.par } : further;
  },
};

/** Whether this release has the mode, the version and the kind of level. */
export function isKnownLevel(played: SetupData, modes: ModeSource): boolean {
  const info = modes.findInfo(played);
  return info !== undefined && played.rules <= newestRules(info) && info.levelKinds.includes(played.level.kind);
}

/** How the keys of a ranking's runs begin, in the indexes `rank` and `date`. */
export function rankingKey({ game, mode, rules, speed, level }: RankingId): Key[] {
  return [game, mode, rules, speed, level?.kind ?? '', level?.id ?? ''];
}

export function rankingInKey(key: unknown): RankingId {
  const [game, mode, rules, speed, kind, id] = key as [string, string, number, number, string, LevelName['id']];
  return { game, mode, rules, speed, level: kind === '' ? null : { kind, id } };
}

export function rankKey(run: StoredRun, modes: ModeSource): Key[] {
  return [...rankingKey(rankingOf(run, run.speed)), ...order(run, modes)];
}

/** How the keys of a level's runs begin, in the index `level`. The version and the speed come next. */
export function levelKey({ game, mode }: ModeName, { kind, id }: LevelName): Key[] {
  return [game, mode, kind, id];
}

export function starsKey({ game, mode, rules, level }: StoredRun, stars: number): Key[] {
  return [game, mode, rules, level.id, stars];
}

/** Best first. Of two equal runs the earlier stays ahead. */
function order(run: StoredRun, modes: ModeSource): Key[] {
  return [...sortKey(modes.modeInfo(run), run), run.date, run.id];
}

type KeyOf = (run: StoredRun, modes: ModeSource) => Key | undefined;

function ifRanked(keyOf: KeyOf): KeyOf {
  return (run, modes) => (isRanked(run) ? keyOf(run, modes) : undefined);
}
