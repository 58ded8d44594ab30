import { type RankingId, rankingOf } from '../../records/ranking';
import { RUN_INDEXES, RUNS, type RunIndex, rankingInKey, rankingKey, starsKey } from '../../records/run-collection';
import type { LevelName, StoredRun } from '../../records/stored-run';
import type { CollectionView } from './read-items';
import { itemIn, startingWith } from './rows';

export const COUNTING_STRIDE = 250;

type Runs = CollectionView<StoredRun>;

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

export async function findRuns(view: Runs, query: RunQuery): Promise<FoundRuns> {
  const { index, direction, most, except } = query;
  const range = query.range();
  const passedOver = new Set([except, ...view.replaced.map(({ id }) => id)]);
  const runs: StoredRun[] = [];
  let unreadable = 0;
  for await (const { value } of view.store.index(index).iterate(range, direction)) {
    const run = itemIn(RUNS, value, view.modes);
    if (!run) unreadable++;
    else if (!passedOver.has(run.id)) runs.push(run);
    query.onFound?.(runs.length);
    if (runs.length === most) break;
  }
  const waiting = view.waiting.filter(({ id }) => id !== except);
  if (waiting.length === 0) return { runs, unreadable };
  const all = indexed(view, [...runs, ...waiting], index, range);
  return { runs: (direction === 'prev' ? all.reverse() : all).slice(0, most), unreadable };
}

/** In strides, because one long count would hold up every page asked for meanwhile. No row is read. */
export async function countRanked(view: Runs, range: IDBKeyRange): Promise<number> {
  const index = view.store.index('rank');
  let counted = indexed(view, view.waiting, 'rank', range).length - indexed(view, view.replaced, 'rank', range).length;
  for (let cursor = await index.openKeyCursor(range); cursor; counted += COUNTING_STRIDE) {
    const rest = IDBKeyRange.bound(cursor.key, range.upper, false, range.upperOpen);
    cursor = await cursor.advance(COUNTING_STRIDE);
    if (!cursor) return counted + (await index.count(rest));
  }
  return counted;
}

/** Looks at one key of each ranking, and jumps over the rest. */
export async function findRankings(view: Runs, range: IDBKeyRange): Promise<RankingId[]> {
  const keys = indexed(view, view.waiting, 'rank', range).map((run) => rankingKey(rankingOf(run, run.speed)));
  let cursor = await view.store.index('rank').openKeyCursor(range);
  while (cursor) {
    const key = rankingKey(rankingInKey(cursor.key));
    keys.push(key);
    cursor = await cursor.continue(startingWith(key).upper);
  }
  const distinct = new Map(keys.map((key) => [JSON.stringify(key), key]));
  return [...distinct.values()].sort((a, b) => indexedDB.cmp(a, b)).map(rankingInKey);
}

/** Reads one run for each set of stars on a level, since the others would add nothing. */
export async function findStars(view: Runs, range: IDBKeyRange): Promise<Map<LevelName['id'], number>> {
  const runs = indexed(view, view.waiting, 'stars', range);
  let cursor = await view.store.index('stars').openCursor(range);
  while (cursor) {
    const run = itemIn(RUNS, cursor.value, view.modes);
    if (run) runs.push(run);
    cursor = await cursor.continue(run ? starsKey(run, run.result.stars + 1) : undefined);
  }
  const earned = new Map<LevelName['id'], number>();
  for (const { level, result } of runs) earned.set(level.id, (earned.get(level.id) ?? 0) | result.stars);
  return earned;
}

/** What an index would give for runs that aren't in it yet: those in the range, in its order. */
function indexed({ modes }: Runs, runs: readonly StoredRun[], index: RunIndex, range: IDBKeyRange | null): StoredRun[] {
  return runs
    .map((run) => ({ run, key: RUN_INDEXES[index](run, modes) }))
    .filter(({ key }) => key !== undefined && (range?.includes(key) ?? true))
    .sort((a, b) => indexedDB.cmp(a.key, b.key))
    .map(({ run }) => run);
}
