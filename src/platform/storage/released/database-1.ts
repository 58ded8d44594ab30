// The upgrade from the first release's database, whose rows were `{ run, keys }` and `{ format, id, course }`.
import { type CollectionName, collectionOf, type ItemOf } from '../../../records/collections';
import { upgradeCourse1, upgradeRun1 } from '../../../records/released/items-1';
import type { ModeSource } from '../../../runs/setup/mode';
import type { StoreLayout } from '../read-items';
import { batchesOf, rowOf } from '../rows';
import type { UpgradeContext } from '../upgrade-context';

const OLD_RUNS = 'runs-1';

/** Frees the name `runs` for the new store. */
export function setAsideVersion1({ database, transaction }: UpgradeContext): void {
  if (database.objectStoreNames.contains('runs')) transaction.objectStore('runs').name = OLD_RUNS;
}

export async function copyVersion1(upgrade: UpgradeContext): Promise<void> {
  await copyStore({ ...upgrade, onProgress: () => {} }, 'courses', 'levels');
  await copyStore(upgrade, OLD_RUNS, 'runs');
}

/** For reading it where it stands, if there is no room to copy it. */
export const LAYOUT_1: StoreLayout = {
  storeOf: (name) => (name === 'levels' ? 'courses' : name),
  itemIn(name: CollectionName, row: unknown, modes: ModeSource): ItemOf<CollectionName> | null {
    const { run, format, id, course } = Object(row) as Readonly<Record<string, unknown>>;
    const reading = name === 'runs' ? upgradeRun1(run, modes) : upgradeCourse1(course);
    return 'item' in reading && (name === 'runs' || (format === 1 && reading.item.id === id)) ? reading.item : null;
  },
};

/** A row that can't be read, or that repeats an earlier one, is copied just as it is. */
async function copyStore(upgrade: UpgradeContext, from: string, to: CollectionName): Promise<void> {
  const { database, transaction, modes, onProgress } = upgrade;
  const collection = collectionOf(to);
  if (!database.objectStoreNames.contains(from)) return;
  const [source, target] = [transaction.objectStore(from), transaction.objectStore(to)];
  const ids = new Set<string>();
  const upgraded = (row: unknown): unknown => {
    const item = LAYOUT_1.itemIn(to, row, modes);
    if (!item || ids.has(collection.idOf(item))) return row;
    ids.add(collection.idOf(item));
    return rowOf(collection, item, modes);
  };

  const total = await source.count();
  let copied = 0;
  for await (const rows of batchesOf(source)) {
    await Promise.all(rows.map(async (row) => target.add(upgraded(row))));
    copied += rows.length;
    if (copied < total) onProgress(copied / total);
  }
  database.deleteObjectStore(from);
}
