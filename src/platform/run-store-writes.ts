import type { IDBPDatabase, IDBPObjectStore } from 'idb';
import { type Course, courseId } from '../courses/course';
import type { StoredRun } from '../records/stored-run';
import { ignore } from './database';
import { courseIn, courseRow, runIn, runRow } from './database-rows';

type Store = IDBPObjectStore<unknown, string[], 'runs' | 'courses', 'readwrite'>;

export interface Holdings {
  readonly runs: readonly StoredRun[];
  readonly courses: readonly Course[];
}

/** How many of each were new. */
export interface Added {
  readonly runs: number;
  readonly courses: number;
}

/** Adds whatever has no readable copy yet, all or nothing. */
export function addMissing(database: IDBPDatabase, { runs, courses }: Holdings): Promise<Added> {
  const runRows = new Map(runs.map((run) => [run.id, runRow(run)]));
  const courseRows = new Map(courses.map((course) => [courseId(course), courseRow(course)]));
  return inOneTransaction(database, async (runStore, courseStore) => ({
    courses: await addMissingRows(courseStore, courseRows, courseIn),
    runs: await addMissingRows(runStore, runRows, runIn),
  }));
}

/** A course that is already there takes the new name. */
export function addOrRenameCourse(database: IDBPDatabase, course: Course): Promise<void> {
  const row = courseRow(course);
  return inOneTransaction(database, async (_, store) => {
    let cursor = await store.index('id').openCursor(row.id);
    while (cursor && !courseIn(cursor.value)) cursor = await cursor.continue();
    await (cursor ? cursor.update(row) : store.add(row));
  });
}

async function addMissingRows(
  store: Store,
  rowsById: ReadonlyMap<string, object>,
  read: (row: unknown) => object | null,
): Promise<number> {
  const byId = store.index('id');
  const copies = await Promise.all([...rowsById.keys()].map(async (id) => byId.getAll(id)));
  const missing = [...rowsById.values()].filter((_, index) => !copies[index].some(read));
  await Promise.all(missing.map(async (row) => store.add(row)));
  return missing.length;
}

async function inOneTransaction<Answer>(
  database: IDBPDatabase,
  work: (runs: Store, courses: Store) => Promise<Answer>,
): Promise<Answer> {
  const transaction = database.transaction(['runs', 'courses'], 'readwrite');
  const store = (name: 'runs' | 'courses'): Store => transaction.objectStore(name);
  transaction.done.catch(ignore);
  try {
    const answer = await work(store('runs'), store('courses'));
    await transaction.done;
    return answer;
  } catch (error) {
    // A request that fails aborts the transaction by itself, and knows why. An exception would let it commit.
    if (transaction.error) throw transaction.error;
    try {
      transaction.abort();
    } catch {
      // It had ended already.
    }
    throw error;
  }
}
