import { deleteDB, type IDBPDatabase, openDB } from 'idb';
import { Refusal } from '../../core/refusal';
import type { ModeSource } from '../../runs/setup/mode';
import { announceChange } from './changes';
import { allOrNothing, ignore } from './transaction';
import { DATABASE_VERSION, upgradeDatabase } from './upgrade';

const NAME = 'freefall-arcade';

/** A request queued behind another tab's hears no event until that tab lets go. */
const PATIENCE_MS = 10_000;

const UNKEPT = "so runs and courses aren't being kept.";
const BLOCKED = 'Another tab is holding your data. Close it, and the runs and courses from this tab will be added.';
const NO_ROOM_TO_UPGRADE =
  "The browser's storage is too full to update your runs and courses, but they are safe. Free some disk space and " +
  'reload. Or, under Your data, save a backup, erase everything, and import the backup.';
/** The failures that trying again can't mend, besides a lack of room. */
const LASTING_CAUSES: ReadonlyMap<string, string> = new Map([
  ['VersionError', `Your data is from a newer Freefall Arcade, ${UNKEPT} Reload to update.`],
  ['NotFoundError', `Your data is damaged, ${UNKEPT} Erasing it starts afresh.`],
]);

export class StorageFull extends Refusal {}

/** The first release's database is still there, as it was. */
export class NoRoomToUpgrade extends Refusal {}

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
      let database: IDBPDatabase | undefined;
      try {
        database = await Promise.race([connection, this.patience ?? connection]);
        return await work(database);
      } catch (error) {
        signal?.throwIfAborted();
        if (error instanceof Refusal) throw error;
        // A full database's connection is sound, and other calls may be waiting to use it.
        if (this.connection === connection && !(database && isLackOfRoom(error))) this.close();
        if (isLastTry || isLackOfRoom(error) || lastingCause(error)) throw refusalFor(error);
      }
    }
  }

  /** Deleting, unlike emptying, also works on a database too damaged to use. */
  async erase(): Promise<void> {
    this.close();
    const timer = new BlockedTimer('Another tab is holding your data. It will be erased when you close it.');
    try {
      await Promise.race([deleteDB(NAME), timer.expiry]);
    } catch (error) {
      throw error instanceof Refusal ? error : refusalFor(error);
    } finally {
      timer.stop();
    }
  }

  /** Opens the database at whatever version it has. */
  async useWithoutUpgrade<Answer>(work: (database: IDBPDatabase) => Promise<Answer>): Promise<Answer> {
    const database = await openDB(NAME);
    return work(database).finally(() => database.close());
  }

  private async open(): Promise<IDBPDatabase> {
    const { modes, options } = this;
    const timer = new BlockedTimer(BLOCKED);
    this.patience = timer.expiry;
    let upgrading: Promise<void> | undefined;
    let isFirstRelease = false;
    try {
      const opened = await openDB(NAME, DATABASE_VERSION, {
        upgrade(database, oldVersion, _, transaction) {
          timer.stop();
          isFirstRelease = oldVersion === 1;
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
      const cause: unknown = (await upgrading?.catch((reason: unknown) => reason)) ?? error;
      // `use` keeps a connection that ends in a Refusal, so the long copy isn't tried again until a reload.
      throw isFirstRelease && isLackOfRoom(cause) ? new NoRoomToUpgrade(NO_ROOM_TO_UPGRADE, { cause }) : cause;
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

function isLackOfRoom(error: unknown): boolean {
  return error instanceof Error && error.name === 'QuotaExceededError';
}

function refusalFor(cause: unknown): Refusal {
  if (isLackOfRoom(cause)) return new StorageFull("The browser's storage is full.", { cause });
  return new Refusal(lastingCause(cause) ?? `The browser refuses storage here, ${UNKEPT}`, { cause });
}
