// The upgrade from the first release's database, whose rows were `{ run, keys }` and `{ format, id, course }`.
import type { Collection } from '../../../records/collection';
import { LEVELS } from '../../../records/level-collection';
import { upgradeCourse1, upgradeRun1 } from '../../../records/released/items-1';
import { RUNS } from '../../../records/run-collection';
import { batchesOf, rowOf } from '../rows';
import type { UpgradeContext } from '../upgrade-context';

const OLD_RUNS = 'runs-1';

/** Frees the name `runs` for the new store. */
export function setAsideVersion1({ database, transaction }: UpgradeContext): void {
  if (database.objectStoreNames.contains('runs')) transaction.objectStore('runs').name = OLD_RUNS;
}

export async function copyVersion1(upgrade: UpgradeContext): Promise<void> {
  await copyStore({ ...upgrade, onProgress: () => {} }, 'courses', 'levels', LEVELS, ({ format, id, course }) => {
    const reading = upgradeCourse1(course);
    return 'item' in reading && format === 1 && reading.item.id === id ? reading.item : null;
  });
  await copyStore(upgrade, OLD_RUNS, 'runs', RUNS, ({ run }) => {
    const reading = upgradeRun1(run, upgrade.modes);
    return 'item' in reading ? reading.item : null;
  });
}

/** A row that can't be read, or that repeats an earlier one, is copied just as it is. */
async function copyStore<Item extends object>(
  { database, transaction, modes, onProgress }: UpgradeContext,
  from: string,
  to: string,
  collection: Collection<Item>,
  read: (row: Readonly<Record<string, unknown>>) => Item | null,
): Promise<void> {
  if (!database.objectStoreNames.contains(from)) return;
  const [source, target] = [transaction.objectStore(from), transaction.objectStore(to)];
  const ids = new Set<string>();
  const upgraded = (row: unknown): unknown => {
    const item = read(Object(row));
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
