import { signal } from '@preact/signals';
import type { Notices } from '../../page/notices';
import type { Needs } from '../../page/services';
import { Sharing } from '../../page/sharing/sharing';
import { RunStore } from '../../platform/storage/run-store';

/** The stored runs, and the ways to share them. */
export function openStorage(needs: Needs<'catalog' | 'settings' | 'notices' | 'navigation'>): {
  store: RunStore;
  sharing: Sharing;
} {
  const store = new RunStore(needs.catalog, {
    onUpgrade: upgradeBar(needs.notices),
    onTrouble: (message) => (needs.notices.storageTrouble.value = message),
  });
  return { store, sharing: new Sharing({ ...needs, store }) };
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
