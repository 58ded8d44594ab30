import { type Monitor, reportProgress } from '../../core/monitor';
import { storedLevelId } from '../../records/level-collection';
import { earnsRank, isRanked, PAGE_SIZE, type RankingId, rankingOf } from '../../records/ranking';
import { levelKey, rankingKey, rankKey } from '../../records/run-collection';
import type { LevelName, StoredRun } from '../../records/stored-run';
import type { Level } from '../../runs/setup/level';
import { type ModeName, type ModeSource, newestRules } from '../../runs/setup/mode';
import { listenForChanges } from './changes';
import { ItemStore, type StoreOptions } from './item-store';
import { startingWith } from './rows';
import { countRanked, type FoundRuns, findRankings, findRuns, findStars, type RunQuery } from './run-indexes';
import type { Write } from './write-items';

export interface RankingPage extends FoundRuns {
  readonly hasMore: boolean;
}

/**
 * The player's runs and levels. Records, rankings and stars are read from the runs, through indexes.
 * Its methods fail as the ItemStore's do.
 */
export class RunStore {
  readonly items: ItemStore;

  constructor(
    readonly modes: ModeSource,
    options: StoreOptions = {},
  ) {
    this.items = new ItemStore(modes, options);
  }

  /** The run is safe as soon as this returns. If it was saved before, the one that has gone further stays. */
  save(run: StoredRun, level?: Level): Promise<void> {
    const content: Write[] = level?.content === undefined ? [] : [{ name: 'levels', item: level }];
    return this.items.write([...content, { name: 'runs', item: run }]);
  }

  /** A ranking's top run, unless it is a loss or scored 0. `except` is the id of a run to leave out. */
  async record(ranking: RankingId, except?: string): Promise<StoredRun | null> {
    const [top] = (await this.find({ index: 'rank', range: () => wholeOf(ranking), most: 1, except })).runs;
    return top && earnsRank(this.modes.modeInfo(top), top) ? top : null;
  }

  async bestOnLevel(ranking: RankingId, level: LevelName, except?: string): Promise<StoredRun | null> {
    const range = (): IDBKeyRange => startingWith([...levelKey(ranking, level), ranking.rules, ranking.speed]);
    return (await this.find({ index: 'level', range, most: 1, except })).runs[0] ?? null;
  }

  /** The ranked runs on one level, at every version and speed. */
  async runsOnLevel(mode: ModeName, level: LevelName): Promise<StoredRun[]> {
    return (await this.find({ index: 'level', range: () => startingWith(levelKey(mode, level)) })).runs;
  }

  /** The top of a ranking, or the runs that come after a given one. */
  async page(ranking: RankingId, after?: StoredRun): Promise<RankingPage> {
    const range = (): IDBKeyRange => (after ? this.rankedBelow(after) : wholeOf(ranking));
    const { runs, unreadable } = await this.find({ index: 'rank', range, most: PAGE_SIZE + 1 });
    return { runs: runs.slice(0, PAGE_SIZE), hasMore: runs.length > PAGE_SIZE, unreadable };
  }

  async wholeRanking(ranking: RankingId, monitor: Monitor = {}): Promise<StoredRun[]> {
    const total = await this.count(ranking);
    const onFound = (found: number): void => reportProgress(monitor, Math.min(1, found / Math.max(1, total)));
    return (await this.find({ index: 'rank', range: () => wholeOf(ranking), onFound }, monitor.signal)).runs;
  }

  /** The latest runs, oldest first. */
  async recent(ranking: RankingId, most: number, signal?: AbortSignal): Promise<StoredRun[]> {
    const query = { index: 'date', range: () => wholeOf(ranking), most, direction: 'prev' } as const;
    return (await this.find(query, signal)).runs.reverse();
  }

  /** Like `rankOf`, this counts index entries without reading them, so a damaged row still takes up a rank. */
  count(ranking: RankingId): Promise<number> {
    return this.items.read('runs', (view) => countRanked(view, wholeOf(ranking)));
  }

  /** The best run's rank is 1. Practice has none, and nor has a run that fails `earnsRank`. */
  async rankOf(run: StoredRun): Promise<number | null> {
    if (!isRanked(run) || !earnsRank(this.modes.modeInfo(run), run)) return null;
    return 1 + (await this.items.read('runs', (view) => countRanked(view, this.rankedAbove(run))));
  }

  /** A mode's rankings that have runs, by version, then speed, then level. */
  async rankings({ game, mode }: ModeName): Promise<RankingId[]> {
    const found = await this.items.read('runs', (view) => findRankings(view, startingWith([game, mode])));
    return found.filter(({ rules }) => rules <= newestRules(this.modes.modeInfo({ game, mode })));
  }

  /** The stars earned on each level, one bit a star, at any speed and over any number of runs. */
  stars({ game, mode, rules }: ModeName & { readonly rules: number }): Promise<Map<LevelName['id'], number>> {
    return this.items.read('runs', (view) => findStars(view, startingWith([game, mode, rules])));
  }

  /** Gives their par to the runs that were saved before it was known. */
  async fillInPars(parOf: (run: StoredRun) => Promise<number>): Promise<void> {
    for (const run of (await this.find({ index: 'lacksPar', range: () => null })).runs) {
      const par = await parOf(run);
      if (par > 0) await this.save({ ...run, par });
    }
  }

  /** Their content is as it was stored, so have their LevelKind resolve them. */
  async levels(kind: string): Promise<Level[]> {
    return (await this.items.all('levels')).filter((level) => level.kind === kind);
  }

  level(name: LevelName): Promise<Level | null> {
    return this.items.get('levels', storedLevelId(name));
  }

  /** Calls back after any write or erasure, in this tab or another. Returns the way to stop. */
  onChange(listener: () => void): () => void {
    return listenForChanges(listener);
  }

  erase(): Promise<void> {
    return this.items.erase();
  }

  private find(query: RunQuery, signal?: AbortSignal): Promise<FoundRuns> {
    return this.items.read('runs', (view) => findRuns(view, query), signal);
  }

  private rankedAbove(run: StoredRun): IDBKeyRange {
    return IDBKeyRange.bound(wholeOf(rankingOf(run, run.speed)).lower, rankKey(run, this.modes), false, true);
  }

  private rankedBelow(run: StoredRun): IDBKeyRange {
    return IDBKeyRange.bound(rankKey(run, this.modes), wholeOf(rankingOf(run, run.speed)).upper, true);
  }
}

function wholeOf(ranking: RankingId): IDBKeyRange {
  return startingWith(rankingKey(ranking));
}
