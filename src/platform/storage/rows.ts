import type { IDBPObjectStore } from 'idb';
import { type Collection, type Key, type Sealed, seal, unseal } from '../../records/collection';
import type { ModeSource } from '../../runs/setup/mode';

/** How many rows are read or written in one task. It stays short even if each is a run of two hours. */
export const BATCH_SIZE = 25;

export type Store<Mode extends IDBTransactionMode> = IDBPObjectStore<unknown, string[], string, Mode>;

/** An item beside its key in each index. */
interface Row {
  readonly item: Sealed;
  readonly keys: Readonly<Record<string, Key | undefined>>;
}

export function rowOf<Item extends object>(collection: Collection<Item>, item: Item, modes: ModeSource): Row {
  return { item: seal(item), keys: keysOf(collection, item, modes) };
}

/** Null for a row that is damaged, filed in the wrong place, or from a later release. */
export function itemIn<Item>(collection: Collection<Item>, row: unknown, modes: ModeSource): Item | null {
  const { item, keys } = Object(row) as Partial<Row>;
  const reading = unseal(collection, item, modes);
  if ('fault' in reading) return null;
  const rightKeys = Object.entries(keysOf(collection, reading.item, modes));
  return rightKeys.every(([index, key]) => isSameKey(key, keys?.[index])) ? reading.item : null;
}

/** The readable items with one id, by their rows' numbers. Only drafts can have several. */
export async function versionsIn<Item, Mode extends IDBTransactionMode>(
  store: Store<Mode>,
  collection: Collection<Item>,
  id: string,
  modes: ModeSource,
): Promise<Map<IDBValidKey, Item>> {
  const versions = new Map<IDBValidKey, Item>();
  for (const key of await store.index('id').getAllKeys(id)) {
    const item = itemIn(collection, await store.get(key), modes);
    if (item) versions.set(key, item);
  }
  return versions;
}

/** Every key that starts with these parts. An array sorts after any number or text. */
export function startingWith(parts: readonly Key[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}

/** All of a store's rows, in the order in which they were added. */
export async function* batchesOf<Mode extends IDBTransactionMode>(store: Store<Mode>): AsyncGenerator<unknown[]> {
  for (let rest: IDBKeyRange | null = null; ; ) {
    const [rows, keys]: [unknown[], IDBValidKey[]] = await Promise.all([
      store.getAll(rest, BATCH_SIZE),
      store.getAllKeys(rest, BATCH_SIZE),
    ]);
    yield rows;
    if (rows.length < BATCH_SIZE) return;
    rest = IDBKeyRange.lowerBound(keys.at(-1), true);
  }
}

function keysOf<Item>(collection: Collection<Item>, item: Item, modes: ModeSource): Row['keys'] {
  const keys = Object.entries(collection.indexes ?? {}).map(([index, keyOf]) => [index, keyOf(item, modes)]);
  return { id: collection.idOf(item), ...Object.fromEntries(keys) };
}

function isSameKey(right: Key | undefined, found: unknown): boolean {
  if (!Array.isArray(right)) return right === found;
  return Array.isArray(found) && found.length === right.length && right.every((part, at) => isSameKey(part, found[at]));
}
