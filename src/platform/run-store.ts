import type { Course } from '../courses/course';
import { ROOM_COUNT } from '../games/catalog';
import { type Board, PAGE_SIZE } from '../records/ranking';
import type { StoredRun } from '../records/stored-run';
import { Database, ignore } from './database';
import { boardKey, courseIn, type RunIndex, rankKey, runIn, starsKey, startingWith } from './database-rows';
import { type Added, addMissing, addOrRenameCourse, type Holdings } from './run-store-writes';

export const COUNTING_STRIDE = 250;

interface Found {
  readonly runs: StoredRun[];
  /** Rows that were passed over because they are damaged or of a later format. They stay as they are. */
  readonly unreadable: number;
}

export interface Page extends Found {
  /** Whether there are more runs in the direction asked for. */
  readonly hasMore: boolean;
}

/**
 * Every finished run, and the courses played. Records, rankings and stars are read from the runs through indexes.
 * Each method rejects with a Refusal, fit to show as a notice, when storage is refused, full or from a newer version.
 */
export class RunStore {
  private readonly database = new Database();
  private hasAskedToPersist = false;

  async add(run: StoredRun, course?: Course): Promise<void> {
    // A room's course is built in, and isn't one of the player's.
    await this.merge({ runs: [run], courses: course && run.courseId !== null ? [course] : [] });
  }

  async record(board: Board): Promise<StoredRun | null> {
    const { runs } = await this.walk('record', () => startingWith(boardKey(board)), 1);
    return runs[0] ?? null;
  }

  async bestOnSeed(board: Board, seed: number): Promise<StoredRun | null> {
    const { runs } = await this.walk('seed', () => startingWith(boardKey(board), seed), 1);
    return runs[0] ?? null;
  }

  /** The top of a ranking, or the runs next to a given one. Always best first. */
  async page(board: Board, from?: { after: StoredRun } | { before: StoredRun }): Promise<Page> {
    const isBackwards = from !== undefined && 'before' in from;
    const range = (): IDBKeyRange => {
      if (!from) return startingWith(boardKey(board));
      return 'before' in from ? rankedAbove(from.before) : rankedBelow(from.after);
    };
    const { runs, unreadable } = await this.walk('rank', range, PAGE_SIZE + 1, isBackwards ? 'prev' : 'next');
    const shown = runs.slice(0, PAGE_SIZE);
    return { runs: isBackwards ? shown.reverse() : shown, hasMore: runs.length > PAGE_SIZE, unreadable };
  }

  /** Like `placeOf`, this counts index entries without reading them, so a damaged row keeps its place. */
  count(board: Board): Promise<number> {
    return this.countRanked(() => startingWith(boardKey(board)));
  }

  /** The best run's place is 1. */
  async placeOf(run: StoredRun): Promise<number> {
    return 1 + (await this.countRanked(() => rankedAbove(run)));
  }

  /** The latest runs, oldest first. */
  async recent(board: Board, count: number): Promise<StoredRun[]> {
    const { runs } = await this.walk('date', () => startingWith(boardKey(board)), count, 'prev');
    return runs.reverse();
  }

  ranking(board: Board): Promise<StoredRun[]> {
    return this.database.use(async (database) =>
      readable(await database.getAllFromIndex('runs', 'rank', startingWith(boardKey(board))), runIn),
    );
  }

  /** The stars earned in each room, one bit a star, at any speed and over any number of runs. */
  stars(): Promise<number[]> {
    return this.database.use(async (database) => {
      const earned = new Array<number>(ROOM_COUNT).fill(0);
      let cursor = await database.transaction('runs').store.index('stars').openCursor();
      while (cursor) {
        const run = runIn(cursor.value);
        if (run?.room) earned[run.room - 1] |= run.result.stars;
        // One run stands for all those with the same stars in the same room.
        cursor = await cursor.continue(run?.room ? starsKey(run.room, run.result.stars + 1) : undefined);
      }
      return earned;
    });
  }

  async saveCourse(course: Course): Promise<void> {
    await this.database.use((database) => addOrRenameCourse(database, course));
    this.askToPersist();
  }

  /** In the order they were first stored. */
  courses(): Promise<Course[]> {
    return this.database.use(async (database) => readable(await database.getAll('courses'), courseIn));
  }

  course(id: string): Promise<Course | null> {
    return this.database.use(
      async (database) => readable(await database.getAllFromIndex('courses', 'id', id), courseIn)[0] ?? null,
    );
  }

  everything(): Promise<Found & { readonly courses: Course[] }> {
    return this.database.use(async (database) => {
      // Runs first: a run that another tab adds meanwhile is never read without its course.
      const runRows = await database.getAll('runs');
      const courseRows = await database.getAll('courses');
      const [runs, courses] = [readable(runRows, runIn), readable(courseRows, courseIn)];
      return { runs, courses, unreadable: runRows.length - runs.length + courseRows.length - courses.length };
    });
  }

  /** Adds what isn't there yet, all or nothing. */
  async merge(holdings: Holdings): Promise<Added> {
    const added = await this.database.use((database) => addMissing(database, holdings));
    if (added.runs + added.courses > 0) this.askToPersist();
    return added;
  }

  erase(): Promise<void> {
    return this.database.erase();
  }

  /** `range` is put off until the database is open: a browser without IndexedDB can't even make one. */
  private walk(
    index: RunIndex,
    range: () => IDBKeyRange,
    most: number,
    direction?: IDBCursorDirection,
  ): Promise<Found> {
    return this.database.use(async (database) => {
      const runs: StoredRun[] = [];
      let unreadable = 0;
      for await (const { value } of database.transaction('runs').store.index(index).iterate(range(), direction)) {
        if (runs.length === most) break;
        const run = runIn(value);
        if (run) runs.push(run);
        else unreadable++;
      }
      return { runs, unreadable };
    });
  }

  /** In strides, because one long count would hold up every page asked for meanwhile. */
  private countRanked(range: () => IDBKeyRange): Promise<number> {
    return this.database.use(async (database) => {
      const index = database.transaction('runs').store.index('rank');
      const { upper, upperOpen } = range();
      let counted = 0;
      for (let cursor = await index.openKeyCursor(range()); cursor; counted += COUNTING_STRIDE) {
        const rest = IDBKeyRange.bound(cursor.key, upper, false, upperOpen);
        cursor = await cursor.advance(COUNTING_STRIDE);
        if (!cursor) return counted + (await index.count(rest));
      }
      return counted;
    });
  }

  /** Firefox asks the player, who may never answer, so nothing waits for it. */
  private askToPersist(): void {
    if (this.hasAskedToPersist) return;
    this.hasAskedToPersist = true;
    globalThis.navigator?.storage?.persist?.().catch(ignore);
  }
}

function rankedAbove(run: StoredRun): IDBKeyRange {
  return IDBKeyRange.bound(startingWith(boardKey(run)).lower, rankKey(run), false, true);
}

function rankedBelow(run: StoredRun): IDBKeyRange {
  return IDBKeyRange.bound(rankKey(run), startingWith(boardKey(run)).upper, true);
}

function readable<Item>(rows: unknown[], read: (row: unknown) => Item | null): Item[] {
  return rows.map(read).filter((item) => item !== null);
}
