import { deleteDB, type IDBPDatabase, openDB } from 'idb';
import { Refusal } from '../../core/refusal';
import type { ModeSource } from '../../runs/setup/mode';
import { announceChange } from './changes';
import { allOrNothing, ignore } from './transaction';
import { DATABASE_VERSION, upgradeDatabase } from './upgrade';

const NAME = 'freefall-arcade';

/** A request queued behind another tab's hears no event until that tab lets go. */
const PATIENCE_MS = 10_000;

const BLOCKED = 'Another tab is holding the saved scores. Close it, and the runs that you play here will be added.';
const REFUSED = "The browser refuses storage here, so scores aren't being kept.";
/** The failures that trying again can't mend. */
const LASTING_CAUSES: ReadonlyMap<string, string> = new Map([
  ['QuotaExceededError', "The browser's storage is full, so scores aren't being kept."],
  ['VersionError', "The saved scores are from a newer Freefall Arcade, so scores aren't being kept. Reload to update."],
  ['NotFoundError', "The saved scores are damaged, so scores aren't being kept. Erasing your data starts afresh."],
]);

export interface DatabaseOptions {
  /** How far the upgrade of an older database has got, from 0 to 1, and null once it has ended. */
  onUpgrade?(fraction: number | null): void;
}

/** The connection to IndexedDB: opened when first needed, and again after it is lost. Every failure is a Refusal. */
export class Database {
  private connection: Promise<IDBPDatabase> | null = null;
  /** Runs out once for each connection, so that only the first calls wait for a tab that never lets go. */
  private patience: Promise<never> | null = null;

  constructor(
    private readonly modes: ModeSource,
    private readonly options: DatabaseOptions,
  ) {}

  /** The work must be safe to do twice: Safari can drop a connection without a word, so a failure is tried again. */
  async use<Answer>(work: (database: IDBPDatabase) => Promise<Answer>, signal?: AbortSignal): Promise<Answer> {
    for (let isLastTry = false; ; isLastTry = true) {
      this.connection ??= this.open();
      const { connection } = this;
      try {
        return await work(await Promise.race([connection, this.patience ?? connection]));
      } catch (error) {
        signal?.throwIfAborted();
        if (error instanceof Refusal) throw error;
        if (this.connection === connection) this.close();
        if (isLastTry || lastingCause(error)) throw refusalFor(error);
      }
    }
  }

  /** Deleting, unlike emptying, also works on a database too damaged to use. */
  async erase(): Promise<void> {
    this.close();
    const timer = new BlockedTimer('Another tab is holding the saved scores. They will be erased when you close it.');
    try {
      await Promise.race([deleteDB(NAME), timer.expiry]);
    } catch (error) {
      throw error instanceof Refusal ? error : refusalFor(error);
    } finally {
      timer.stop();
    }
  }

  private async open(): Promise<IDBPDatabase> {
    const { modes, options } = this;
    const timer = new BlockedTimer(BLOCKED);
    this.patience = timer.expiry;
    let upgrading: Promise<void> | undefined;
    try {
      const opened = await openDB(NAME, DATABASE_VERSION, {
        upgrade(database, oldVersion, _, transaction) {
          timer.stop();
          const onProgress = (fraction: number): void => options.onUpgrade?.(fraction);
          const context = { database, transaction, oldVersion, modes, onProgress };
          upgrading = allOrNothing(transaction, () => upgradeDatabase(context));
          upgrading.catch(ignore).then(() => options.onUpgrade?.(null));
        },
        // Another tab wants to upgrade or erase, and waits for this one.
        blocking: () => this.close(),
        terminated: () => this.close(),
      });
      // A promise that never settles keeps hold of every call that raced it.
      if (this.patience === timer.expiry) this.patience = null;
      // Readers that gave up waiting can try again now.
      if (timer.hasExpired) announceChange();
      return opened;
    } catch (error) {
      // The request only knows that an upgrade was aborted. The upgrade knows why.
      await upgrading;
      throw error;
    } finally {
      timer.stop();
    }
  }

  /** Transactions under way still finish. */
  private close(): void {
    this.connection?.then((database) => database.close(), ignore);
    this.connection = null;
  }
}

/** Rejects with a message if another tab keeps this one waiting for too long. */
class BlockedTimer {
  readonly expiry: Promise<never>;
  hasExpired = false;
  private timeout?: ReturnType<typeof setTimeout>;

  constructor(message: string) {
    this.expiry = new Promise((_, reject) => {
      this.timeout = setTimeout(() => {
        this.hasExpired = true;
        reject(new Refusal(message));
      }, PATIENCE_MS);
    });
  }

  stop(): void {
    clearTimeout(this.timeout);
  }
}

function lastingCause(error: unknown): string | undefined {
  return error instanceof Error ? LASTING_CAUSES.get(error.name) : undefined;
}

function refusalFor(error: unknown): Refusal {
  return new Refusal(lastingCause(error) ?? REFUSED, { cause: error });
}
