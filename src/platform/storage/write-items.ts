import type { IDBPDatabase } from 'idb';
import { type Monitor, reportProgress } from '../../core/monitor';
import { checksumOf } from '../../records/checksum';
import { takeIn } from '../../records/collection';
import {
  COLLECTION_NAMES,
  type CollectionName,
  collectionOf,
  type Holdings,
  type ItemOf,
} from '../../records/collections';
import type { ModeSource } from '../../runs/setup/mode';
import { BATCH_SIZE, rowOf, type Store, versionsIn } from './rows';
import { allOrNothing, openStores } from './transaction';

export interface Write {
  readonly name: CollectionName;
  readonly item: ItemOf<CollectionName>;
  /** Without it, an item of the same id that is there already stays, or the collection merges the two. */
  readonly replaces?: boolean;
}

export function writesOf(holdings: Partial<Holdings>): Write[] {
  return COLLECTION_NAMES.flatMap((name) => (holdings[name] ?? []).map((item) => ({ name, item })));
}

/** Does all of the writes or none, and gives those that added an item. Damaged rows are never written over. */
export function writeItems(
  database: IDBPDatabase,
  writes: readonly Write[],
  modes: ModeSource,
  monitor: Monitor = {},
): Promise<Write[]> {
  const { transaction, store } = openStores(database, 'readwrite');
  return allOrNothing(transaction, async () => {
    const added: Write[] = [];
    for (let done = 0; done < writes.length; ) {
      reportProgress(monitor, done / writes.length);
      const batch = batchFrom(writes, done);
      const areNew = await Promise.all(batch.map((write) => writeItem(store(write.name), write, modes)));
      added.push(...batch.filter((_, index) => areNew[index]));
      done += batch.length;
    }
    return added;
  });
}

/** The writes of a batch go on side by side, so it ends before an id comes up for the second time. */
function batchFrom(writes: readonly Write[], start: number): Write[] {
  const batch = writes.slice(start, start + BATCH_SIZE);
  const ids = batch.map(({ name, item }) => collectionOf(name).idOf(item));
  const repeat = ids.findIndex((id, index) => ids.indexOf(id) < index);
  return repeat < 0 ? batch : batch.slice(0, repeat);
}

/** Says whether the item was new. */
async function writeItem(store: Store<'readwrite'>, write: Write, modes: ModeSource): Promise<boolean> {
  const { name, item, replaces } = write;
  const collection = collectionOf(name);
  const kept = await versionsIn(store, collection, collection.idOf(item), modes);
  const [keys, before] = [[...kept.keys()], [...kept.values()]];
  const after = takeIn(collection, before, item, replaces);
  for (const [index, version] of after.entries()) {
    if (index === kept.size) await store.add(rowOf(collection, version, modes));
    else if (version !== before[index] && checksumOf(version) !== checksumOf(before[index])) {
      await store.put(rowOf(collection, version, modes), keys[index]);
    }
  }
  return after.length > kept.size;
}

/** Deletes all of the items or none, each with its earlier and later versions. */
export function deleteItems(database: IDBPDatabase, doomed: readonly Write[], modes: ModeSource): Promise<void> {
  const { transaction, store } = openStores(database, 'readwrite');
  return allOrNothing(transaction, async () => {
    for (const one of doomed) {
      const collection = collectionOf(one.name);
      for (const [key, item] of await versionsIn(store(one.name), collection, collection.idOf(one.item), modes)) {
        if (isSameThing(one, { name: one.name, item })) await store(one.name).delete(key);
      }
    }
  });
}

/** Whether the two would be kept as one item. */
export function isSameThing({ name, item }: Write, other: Write): boolean {
  const collection = collectionOf(name);
  if (name !== other.name || collection.idOf(item) !== collection.idOf(other.item)) return false;
  return takeIn(collection, [item], other.item).length === 1;
}
