import type { IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { type Monitor, reportProgress } from '../../core/monitor';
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
import { Database, type DatabaseOptions } from './database';
import { Journal } from './journal';
import { askForPersistence } from './persistence';
import { batchesOf, itemIn } from './rows';
import { allOrNothing, ignore, openStores } from './transaction';
import { type Write, writeItems } from './write-items';

/**
 * The items of every collection. A write is journalled before its method returns, and a read sees all earlier writes.
 * Each method rejects with a Refusal, fit to show as a notice, when storage is refused, full or from a newer release.
 */
export class ItemStore {
  private readonly database: Database;
  private readonly journal: Journal;
  private hasAskedToPersist = false;

  constructor(
    private readonly modes: ModeSource,
    options: DatabaseOptions,
  ) {
    this.database = new Database(modes, options);
    this.journal = new Journal(modes);
  }

  /** Takes the place of an item of the same id, unless the collection merges the two. */
  put<Name extends CollectionName>(name: Name, item: ItemOf<Name>): Promise<void> {
    return this.write([{ name, item, replaces: !collectionOf(name).merge }]);
  }

  /** The promise says that the writes have gone on from the journal to the database. */
  async write(writes: readonly Write[]): Promise<void> {
    for (const write of writes) {
      v.assert(collectionOf(write.name).schema, write.item);
      this.journal.add(write);
    }
    await this.database.use((database) => this.emptyJournal(database));
  }

  read<Answer>(work: (database: IDBPDatabase) => Promise<Answer>, signal?: AbortSignal): Promise<Answer> {
    return this.database.use(async (database) => {
      // A database that is full can still be read.
      await this.emptyJournal(database).catch(ignore);
      return work(database);
    }, signal);
  }

  get<Name extends CollectionName>(name: Name, id: string): Promise<ItemOf<Name> | null> {
    return this.read(
      async (database) => this.readable(name, await database.getAllFromIndex(name, 'id', id))[0] ?? null,
    );
  }

  /** In the order in which they were first stored. */
  all<Name extends CollectionName>(name: Name): Promise<ItemOf<Name>[]> {
    return this.search(name, () => true);
  }

  /** For what no index finds. It reads the whole collection. */
  search<Name extends CollectionName>(
    name: Name,
    isWanted: (item: ItemOf<Name>) => boolean,
    monitor: Monitor = {},
  ): Promise<ItemOf<Name>[]> {
    return this.read(async (database) => {
      const store = openStores(database, 'readonly').store(name);
      const total = await store.count();
      const items: ItemOf<Name>[] = [];
      let passed = 0;
      for await (const rows of batchesOf(store)) {
        items.push(...this.readable(name, rows).filter(isWanted));
        passed += rows.length;
        reportProgress(monitor, passed / Math.max(1, total));
      }
      return items;
    }, monitor.signal);
  }

  count(name: CollectionName): Promise<number> {
    return this.read((database) => database.count(name));
  }

  /** All of them or none. */
  async remove(name: CollectionName, ids: readonly string[]): Promise<void> {
    await this.read((database) => {
      const transaction = database.transaction(name, 'readwrite');
      return allOrNothing(transaction, async () => {
        for (const id of ids) {
          for (const key of await transaction.store.index('id').getAllKeys(id)) await transaction.store.delete(key);
        }
      });
    });
    announceChange();
  }

  /** `unreadable` counts the rows that were passed over. They stay as they are. */
  everything(monitor: Monitor = {}): Promise<{ holdings: Holdings; unreadable: number }> {
    return this.read(async (database) => {
      const { store } = openStores(database, 'readonly');
      const counts = await Promise.all(COLLECTION_NAMES.map((name) => store(name).count()));
      const total = counts.reduce((sum, count) => sum + count);
      const found = new Map<CollectionName, unknown[]>();
      let [passed, unreadable] = [0, total];
      for (const name of COLLECTION_NAMES) {
        const items: unknown[] = [];
        for await (const rows of batchesOf(store(name))) {
          items.push(...this.readable(name, rows));
          passed += rows.length;
          reportProgress(monitor, passed / Math.max(1, total));
        }
        found.set(name, items);
        unreadable -= items.length;
      }
      return { holdings: holdingsFrom((name) => found.get(name) ?? []), unreadable };
    }, monitor.signal);
  }

  /** Adds what isn't there yet, all or nothing, and gives what was new. It isn't journalled. */
  async merge(holdings: Partial<Holdings>, monitor: Monitor = {}): Promise<Holdings> {
    const writes = COLLECTION_NAMES.flatMap((name) => (holdings[name] ?? []).map((item) => ({ name, item })));
    const added = await this.read((database) => writeItems(database, writes, this.modes, monitor), monitor.signal);
    if (writes.length > 0) this.afterWriting();
    return holdingsFrom((name) => added.filter((write) => write.name === name).map(({ item }) => item));
  }

  async erase(): Promise<void> {
    this.journal.clear();
    await this.database.erase();
    announceChange();
  }

  private readable<Name extends CollectionName>(name: Name, rows: readonly unknown[]): ItemOf<Name>[] {
    return rows.map((row) => itemIn(collectionOf(name), row, this.modes)).filter((item) => item !== null);
  }

  /** If the tab closes half way, or two tabs do this at once, an entry is written twice, which changes nothing. */
  private async emptyJournal(database: IDBPDatabase): Promise<void> {
    const entries = this.journal.entries();
    if (entries.length === 0) return;
    const writes = entries.map(({ write }) => write);
    await writeItems(database, writes, this.modes);
    for (const entry of entries) this.journal.remove(entry);
    this.afterWriting();
  }

  private afterWriting(): void {
    announceChange();
    if (!this.hasAskedToPersist) askForPersistence();
    this.hasAskedToPersist = true;
  }
}
