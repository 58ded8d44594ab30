// Reading the database as it will be once the journal's writes have reached it.
import type { IDBPDatabase } from 'idb';
import { type Monitor, reportProgress } from '../../core/monitor';
import { takeIn } from '../../records/collection';
import { type CollectionName, collectionOf, type Holdings, holdingsFrom, type ItemOf } from '../../records/collections';
import type { ModeSource } from '../../runs/setup/mode';
import { batchesOf, itemIn, type Store, versionsIn } from './rows';
import type { Write } from './write-items';

type AnyItem = ItemOf<CollectionName>;

/** One collection at one moment: its store, less `replaced`, with `waiting`. */
export interface CollectionView<Item> {
  readonly store: Store<'readonly'>;
  /** The items that have writes in the journal, as those will leave them. */
  readonly waiting: readonly Item[];
  /** The same items as the store has them, if it does. */
  readonly replaced: readonly Item[];
  readonly modes: ModeSource;
}

/** Where a version of the database keeps a collection, and how. */
export interface StoreLayout {
  storeOf(name: CollectionName): string;
  itemIn(name: CollectionName, row: unknown, modes: ModeSource): AnyItem | null;
}

export const LAYOUT: StoreLayout = {
  storeOf: (name) => name,
  itemIn: (name, row, modes) => itemIn(collectionOf(name), row, modes),
};

export interface Scan extends Monitor {
  readonly names: readonly CollectionName[];
  /** It must say the same of every version of an item. */
  isWanted?(item: AnyItem): boolean;
}

export interface Scanned {
  readonly holdings: Holdings;
  /** The rows that were passed over. They stay as they are. */
  readonly unreadable: number;
}

export async function openView<Name extends CollectionName>(
  database: IDBPDatabase,
  name: Name,
  writes: readonly Write[],
  modes: ModeSource,
): Promise<CollectionView<ItemOf<Name>>> {
  const store = database.transaction<string[]>([name]).objectStore<string>(name);
  const ids = new Set(writes.map(({ item }) => collectionOf<CollectionName>(name).idOf(item)));
  const found = await Promise.all([...ids].map((id) => versionsIn(store, collectionOf(name), id, modes)));
  const replaced = found.flatMap((versions) => [...versions.values()]);
  return { store, replaced, waiting: afterWrites(name, replaced, writes), modes };
}

/** Reads whole collections in one transaction, in the order in which their items were first stored. */
export async function scanItems(
  database: IDBPDatabase,
  layout: StoreLayout,
  scan: Scan,
  writes: readonly Write[],
  modes: ModeSource,
): Promise<Scanned> {
  const { isWanted = () => true } = scan;
  const names = scan.names.filter(
    (name) => layout === LAYOUT || database.objectStoreNames.contains(layout.storeOf(name)),
  );
  const transaction = names.length > 0 ? database.transaction(names.map(layout.storeOf)) : null;
  const stores = names.flatMap((name) => transaction?.objectStore(layout.storeOf(name)) ?? []);
  const total = (await Promise.all(stores.map((store) => store.count()))).reduce((sum, count) => sum + count, 0);
  const found = new Map<CollectionName, AnyItem[]>(names.map((name) => [name, []]));
  let [passed, unreadable] = [0, 0];
  for (const [index, name] of names.entries()) {
    for await (const rows of batchesOf(stores[index])) {
      for (const row of rows) {
        const item = layout.itemIn(name, row, modes);
        if (!item) unreadable++;
        else if (isWanted(item)) found.get(name)?.push(item);
      }
      passed += rows.length;
      reportProgress(scan, passed / Math.max(1, total));
    }
  }
  const wanted = writes.filter(({ item }) => isWanted(item));
  return { holdings: holdingsFrom((name) => afterWrites(name, found.get(name) ?? [], wanted)), unreadable };
}

function afterWrites<Name extends CollectionName>(
  name: Name,
  stored: readonly ItemOf<Name>[],
  writes: readonly Write[],
): readonly ItemOf<Name>[] {
  const own = writes.filter((write) => write.name === name);
  if (own.length === 0) return stored;
  const collection = collectionOf(name);
  const byId = new Map<string, ItemOf<Name>[]>();
  const versionsOf = (item: ItemOf<Name>): ItemOf<Name>[] => byId.get(collection.idOf(item)) ?? [];
  for (const item of stored) byId.set(collection.idOf(item), [...versionsOf(item), item]);
  for (const { item, replaces } of own as readonly (Write & { item: ItemOf<Name> })[]) {
    byId.set(collection.idOf(item), takeIn(collection, versionsOf(item), item, replaces));
  }
  return [...byId.values()].flat() as ItemOf<Name>[];
}
