import type { Catalog } from '../games/catalog';
import { RunStore } from '../platform/storage/run-store';
import type { Navigation } from './navigation';
import type { Notices } from './notices';
import { Sharing } from './sharing';

/** The stored runs, and the ways to share them. */
export function openStorage(
  catalog: Catalog,
  navigation: Navigation,
  notices: Notices,
): { store: RunStore; sharing: Sharing } {
  const store = new RunStore(catalog, {
    onUpgrade: (share) => share !== null && notices.tell(`Updating your stored runs: ${Math.floor(share * 100)}%`),
  });
  return { store, sharing: new Sharing(store, navigation, notices) };
}
