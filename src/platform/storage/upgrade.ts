import { COLLECTION_NAMES, collectionOf } from '../../records/collections';
import { copyVersion1, setAsideVersion1 } from './released/database-1';
import type { UpgradeContext } from './upgrade-context';

/** Raise it when a collection is added after a release. A new index also needs a step that gives old rows their keys. */
export const DATABASE_VERSION = 2;

export async function upgradeDatabase(upgrade: UpgradeContext): Promise<void> {
  if (upgrade.oldVersion === 1) setAsideVersion1(upgrade);
  createMissingStores(upgrade);
  if (upgrade.oldVersion === 1) await copyVersion1(upgrade);
}

/** Rows are numbered, not keyed by id, so that a sound copy of an item can stand beside a damaged one. */
function createMissingStores({ database }: UpgradeContext): void {
  for (const name of COLLECTION_NAMES) {
    if (database.objectStoreNames.contains(name)) continue;
    const store = database.createObjectStore(name, { autoIncrement: true });
    for (const index of ['id', ...Object.keys(collectionOf(name).indexes ?? {})]) {
      store.createIndex(index, `keys.${index}`);
    }
  }
}
