import type { IDBPDatabase } from 'idb';
import type { RankingId } from '../../records/ranking';
import { RUNS, type RunIndex, rankingInKey, rankingKey, starsKey } from '../../records/run-collection';
import type { LevelName, StoredRun } from '../../records/stored-run';
import type { ModeSource } from '../../runs/setup/mode';
import { itemIn, startingWith } from './rows';

export const COUNTING_STRIDE = 250;

export interface RunQuery {
  readonly index: RunIndex;
  /** Put off until the database is open: a browser without IndexedDB can't even make a range. */
  range(): IDBKeyRange | null;
  readonly most?: number;
  readonly direction?: IDBCursorDirection;
  /** The id of a run to pass over. */
  readonly except?: string;
  onFound?(count: number): void;
}

export interface FoundRuns {
  readonly runs: StoredRun[];
  /** Rows that were passed over because they are damaged or from a later release. They stay as they are. */
  readonly unreadable: number;
}

export async function findRuns(database: IDBPDatabase, query: RunQuery, modes: ModeSource): Promise<FoundRuns> {
  const runs: StoredRun[] = [];
  let unreadable = 0;
  const index = database.transaction('runs').store.index(query.index);
  for await (const { value } of index.iterate(query.range(), query.direction)) {
    const run = itemIn(RUNS, value, modes);
    if (!run) unreadable++;
    else if (run.id !== query.except) runs.push(run);
    query.onFound?.(runs.length);
    if (runs.length === query.most) break;
  }
  return { runs, unreadable };
}

/** In strides, because one long count would hold up every page asked for meanwhile. No row is read. */
export async function countRanked(database: IDBPDatabase, range: IDBKeyRange): Promise<number> {
  const index = database.transaction('runs').store.index('rank');
  let counted = 0;
  for (let cursor = await index.openKeyCursor(range); cursor; counted += COUNTING_STRIDE) {
    const rest = IDBKeyRange.bound(cursor.key, range.upper, false, range.upperOpen);
    cursor = await cursor.advance(COUNTING_STRIDE);
    if (!cursor) return counted + (await index.count(rest));
  }
  return counted;
}

/** Looks at one key of each ranking, and jumps over the rest. */
export async function findRankings(database: IDBPDatabase, range: IDBKeyRange): Promise<RankingId[]> {
  const rankings: RankingId[] = [];
  let cursor = await database.transaction('runs').store.index('rank').openKeyCursor(range);
  while (cursor) {
    const ranking = rankingInKey(cursor.key);
    rankings.push(ranking);
    cursor = await cursor.continue(startingWith(rankingKey(ranking)).upper);
  }
  return rankings;
}

/** One run stands for all those with the same stars on the same level, and the others are jumped over. */
export async function findStars(
  database: IDBPDatabase,
  range: IDBKeyRange,
  modes: ModeSource,
): Promise<Map<LevelName['id'], number>> {
  const earned = new Map<LevelName['id'], number>();
  let cursor = await database.transaction('runs').store.index('stars').openCursor(range);
  while (cursor) {
    const run = itemIn(RUNS, cursor.value, modes);
    if (run) earned.set(run.level.id, (earned.get(run.level.id) ?? 0) | run.result.stars);
    cursor = await cursor.continue(run ? starsKey(run, run.result.stars + 1) : undefined);
  }
  return earned;
}
