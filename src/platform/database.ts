import { deleteDB, type IDBPDatabase, openDB } from 'idb';
import { Refusal } from '../core/refusal';
import { RUN_INDEXES } from './database-rows';

const NAME = 'freefall-arcade';
const VERSION = 1;

/** A request queued behind another tab's hears no event until that tab lets go. */
const PATIENCE_MS = 10_000;

const BLOCKED = "Another tab is holding the saved scores, so scores aren't being kept. Close it and try again.";
const REFUSED = "The browser refuses storage here, so scores aren't being kept.";
const CAUSES: ReadonlyMap<string, string> = new Map([
  ['QuotaExceededError', "The browser's storage is full, so scores aren't being kept."],
  ['VersionError', "The saved scores are from a newer Freefall Arcade, so scores aren't being kept. Reload to update."],
  ['NotFoundError', "The saved scores are damaged, so scores aren't being kept. Erasing your data starts afresh."],
]);

/** The connection to IndexedDB: opened when first needed, and again after it is lost. Every failure is a Refusal. */
export class Database {
  private connection: Promise<IDBPDatabase> | null = null;

  async use<Answer>(work: (database: IDBPDatabase) => Promise<Answer>): Promise<Answer> {
    try {
      this.connection ??= this.open();
      return await work(await unlessBlocked(this.connection));
    } catch (error) {
      // The next call starts afresh: Safari can drop a connection without a word.
      this.close();
      throw refusalFor(error);
    }
  }

  /** Deleting, unlike emptying, also works on a database too damaged to use. */
  async erase(): Promise<void> {
    this.close();
    try {
      await unlessBlocked(deleteDB(NAME));
    } catch (error) {
      throw refusalFor(error);
    }
  }

  private open(): Promise<IDBPDatabase> {
    return openDB(NAME, VERSION, {
      upgrade: createStores,
      // Another tab wants to upgrade or erase, and waits for this one.
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
  }

  /** Transactions under way still finish. */
  private close(): void {
    this.connection?.then((database) => database.close(), ignore);
    this.connection = null;
  }
}

/** Rows are numbered, not keyed by id, so a sound copy of a run can stand beside a damaged one. */
function createStores(database: IDBPDatabase): void {
  const runs = database.createObjectStore('runs', { autoIncrement: true });
  for (const index of RUN_INDEXES) runs.createIndex(index, `keys.${index}`);
  database.createObjectStore('courses', { autoIncrement: true }).createIndex('id', 'id');
}

function unlessBlocked<Answer>(request: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Refusal(BLOCKED)), PATIENCE_MS);
    request.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return new Refusal(CAUSES.get(error instanceof Error ? error.name : '') ?? REFUSED, { cause: error });
}

/** For a promise whose failure is reported by another. */
export function ignore(): void {}
