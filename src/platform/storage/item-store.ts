import type { IDBPDatabase } from 'idb';
import * as v from 'valibot';
import type { Monitor } from '../../core/monitor';
import { messageOf } from '../../core/refusal';
import {
  COLLECTION_NAMES,
  type CollectionName,
  collectionOf,
  type Holdings,
  holdingsFrom,
  type ItemOf,
} from '../../records/collections';
import type { ModeSource } from '../../runs/setup/mode';
import { announceChange } from './changes';
import { Database, type DatabaseOptions, NoRoomToUpgrade, StorageFull } from './database';
import { Journal } from './journal';
import { askForPersistence } from './persistence';
import {
  type CollectionView,
  LAYOUT,
  openView,
  type Scan,
  type Scanned,
  type StoreLayout,
  scanItems,
} from './read-items';
import { LAYOUT_1 } from './released/database-1';
import { versionsIn } from './rows';
import { ignore } from './transaction';
import { deleteItems, isSameThing, type Write, writeItems, writesOf } from './write-items';

const WRITER_LOCK = 'freefall-arcade:writer';

const FULL_BUT_KEPT =
  "The browser's storage is full. Your runs and courses are kept, but few more will fit. " +
  'Free some space, or save a backup.';
const FULL_AND_UNKEPT =
  "The browser's storage is full, so your latest runs and courses will be lost when this tab closes. " +
  'Save a backup.';

export interface StoreOptions extends DatabaseOptions {
  /** Why writes aren't reaching the database, and null when they are. */
  onTrouble?(message: string | null): void;
}

/**
 * The items of every collection. A write is journalled before its method returns, and moves on to the database when
 * it can. A read sees the database and the journal together, and changes neither.
 * Each method rejects with a Refusal, fit to show as a notice, when storage is refused, full or from a newer release.
 */
export class ItemStore {
  private readonly database: Database;
  private readonly journal: Journal;
  private hasAskedToPersist = false;

  constructor(
    private readonly modes: ModeSource,
    private readonly options: StoreOptions,
  ) {
    this.database = new Database(modes, options);
    this.journal = new Journal(modes);
    this.retryWaiting();
  }

  /** Takes the place of an item of the same id, unless the collection merges the two. */
  put<Name extends CollectionName>(name: Name, item: ItemOf<Name>): Promise<void> {
    return this.write([{ name, item, replaces: !collectionOf(name).merge }]);
  }

  /** The promise says that the writes are kept: in the database, or in the journal while the database is full. */
  async write(writes: readonly Write[]): Promise<void> {
    for (const write of writes) {
      if (!v.is(collectionOf(write.name).schema, write.item))
        throw new Error(`This item doesn't fit in ${write.name}.`);
      this.journal.add(write);
    }
    await this.emptyJournal();
  }

  /** For questions that an index answers. */
  read<Name extends CollectionName, Answer>(
    name: Name,
    work: (view: CollectionView<ItemOf<Name>>) => Promise<Answer>,
    signal?: AbortSignal,
  ): Promise<Answer> {
    // The journal first: a write that leaves it meanwhile is in the database by then.
    return this.database.use(
      async (database) => work(await openView(database, name, this.journal.waiting(name), this.modes)),
      signal,
    );
  }

  async get<Name extends CollectionName>(name: Name, id: string): Promise<ItemOf<Name> | null> {
    return (await this.versions(name, id))[0] ?? null;
  }

  /** All that have one id. There are several only where the collection couldn't merge them. */
  versions<Name extends CollectionName>(name: Name, id: string): Promise<ItemOf<Name>[]> {
    const collection = collectionOf(name);
    return this.read(name, async ({ store, waiting }) => {
      const changed = waiting.filter((item) => collection.idOf(item) === id);
      return changed.length > 0 ? changed : [...(await versionsIn(store, collection, id, this.modes)).values()];
    });
  }

  /** In the order in which they were first stored. */
  all<Name extends CollectionName>(name: Name): Promise<readonly ItemOf<Name>[]> {
    return this.search(name, () => true);
  }

  /** For what no index finds. It reads the whole collection. */
  async search<Name extends CollectionName>(
    name: Name,
    isWanted: (item: ItemOf<Name>) => boolean,
    monitor?: Monitor,
  ): Promise<readonly ItemOf<Name>[]> {
    return (await this.scan({ ...monitor, names: [name], isWanted })).holdings[name];
  }

  everything(monitor?: Monitor): Promise<Scanned> {
    return this.scan({ ...monitor, names: COLLECTION_NAMES });
  }

  count(name: CollectionName): Promise<number> {
    return this.read(
      name,
      async ({ store, waiting, replaced }) => (await store.count()) + waiting.length - replaced.length,
    );
  }

  /** Takes them out of the journal too, or they would come back. */
  async remove(holdings: Partial<Holdings>): Promise<void> {
    const doomed = writesOf(holdings);
    await this.asWriter((database) => {
      this.journal.remove(this.journal.waiting().filter((write) => doomed.some((one) => isSameThing(one, write))));
      return deleteItems(database, doomed, this.modes);
    }).finally(announceChange);
    // There may be room for the rest now.
    await this.emptyJournal().catch(ignore);
  }

  /** Adds what isn't there yet, all or nothing, and gives what was new. It isn't journalled. */
  async merge(holdings: Partial<Holdings>, monitor: Monitor = {}): Promise<Holdings> {
    const writes = writesOf(holdings);
    // What is waiting goes first, so that it isn't counted as new.
    await this.retryWaiting();
    const added = await this.asWriter((database) => writeItems(database, writes, this.modes, monitor), monitor.signal);
    if (writes.length > 0) this.askToPersist();
    announceChange();
    return holdingsFrom((name) => added.filter((write) => write.name === name).map(({ item }) => item));
  }

  async erase(): Promise<void> {
    this.journal.clear();
    await this.database.erase();
    this.options.onTrouble?.(null);
    announceChange();
  }

  private scan(scan: Scan): Promise<Scanned> {
    const scanning = (layout: StoreLayout) => (database: IDBPDatabase) => {
      const writes = scan.names.flatMap((name) => this.journal.waiting(name));
      return scanItems(database, layout, scan, writes, this.modes);
    };
    return this.database.use(scanning(LAYOUT), scan.signal).catch((error: unknown) => {
      if (!(error instanceof NoRoomToUpgrade)) throw error;
      return this.database.useWithoutUpgrade((old) => scanning(old.version === 1 ? LAYOUT_1 : LAYOUT)(old));
    });
  }

  /** For what a closed tab or a full database has left in the journal. */
  private async retryWaiting(): Promise<void> {
    if (this.journal.waiting().length > 0) await this.emptyJournal().catch(ignore);
  }

  /** If the tab closes half way, a write is done twice, which changes nothing. */
  private async emptyJournal(): Promise<void> {
    try {
      await this.asWriter(async (database) => {
        const writes = this.journal.waiting();
        if (writes.length === 0) return;
        await writeItems(database, writes, this.modes);
        this.journal.remove(writes);
        this.askToPersist();
      });
      this.options.onTrouble?.(null);
    } catch (cause) {
      const isFull = cause instanceof StorageFull;
      const isKept = isFull && this.journal.survivesClosing;
      const error = isFull ? new StorageFull(isKept ? FULL_BUT_KEPT : FULL_AND_UNKEPT, { cause }) : cause;
      this.options.onTrouble?.(messageOf(error));
      if (!isKept) throw error;
    } finally {
      announceChange();
    }
  }

  /**
   * One tab at a time. A plain http page has no locks. There two tabs may move the same write, and the database's own
   * order of transactions, with merges that never go backwards, keeps that harmless.
   */
  private asWriter<Answer>(work: (database: IDBPDatabase) => Promise<Answer>, signal?: AbortSignal): Promise<Answer> {
    const locks = globalThis.navigator?.locks as LockManager | undefined;
    return this.database.use(
      async (database) => (locks ? await locks.request(WRITER_LOCK, { signal }, () => work(database)) : work(database)),
      signal,
    );
  }

  private askToPersist(): void {
    if (!this.hasAskedToPersist) askForPersistence();
    this.hasAskedToPersist = true;
  }
}
