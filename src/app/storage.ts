import { signal } from '@preact/signals';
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
  const store = new RunStore(catalog, { onUpgrade: upgradeBar(notices) });
  return { store, sharing: new Sharing(store, navigation, notices) };
}

/** Shows how far an upgrade has got, until it is told null. Nothing stored can be used without it, so it has no Cancel. */
function upgradeBar({ work }: Notices): (share: number | null) => void {
  const bar = { label: 'Updating your stored runs', progress: signal(0) };
  return (share) => {
    bar.progress.value = share ?? 0;
    if (share === null) work.value = work.peek().filter((other) => other !== bar);
    else if (!work.peek().includes(bar)) work.value = [...work.peek(), bar];
  };
}
