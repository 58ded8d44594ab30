import type { IDBPDatabase } from 'idb';
import { type Monitor, reportProgress } from '../../core/monitor';
import { checksumOf } from '../../records/checksum';
import { type CollectionName, collectionOf, type ItemOf } from '../../records/collections';
import type { ModeSource } from '../../runs/setup/mode';
import { BATCH_SIZE, itemIn, rowOf, type Store } from './rows';
import { allOrNothing, openStores } from './transaction';

export interface Write {
  readonly name: CollectionName;
  readonly item: ItemOf<CollectionName>;
  /** Without it, an item of the same id that is there already stays, or the collection merges the two. */
  readonly replaces?: boolean;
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
  for (const key of await store.index('id').getAllKeys(collection.idOf(item))) {
    const kept = itemIn(collection, await store.get(key), modes);
    if (!kept) continue;
    const merged = replaces ? item : (collection.merge?.(kept, item) ?? kept);
    const isChanged = merged !== kept && checksumOf(merged) !== checksumOf(kept);
    if (isChanged) await store.put(rowOf(collection, merged, modes), key);
    return false;
  }
  await store.add(rowOf(collection, item, modes));
  return true;
}
