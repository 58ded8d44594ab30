import { isStoragePersistent } from '../../platform/storage/persistence';
import type { DataServices } from './backups';

/** Fewer runs than this aren't worth a warning. */
export const RUNS_WORTH_KEEPING = 10;

const STORAGE_ADVICE =
  'This browser may delete your scores, as Safari does after seven days without a visit. ' +
  'To keep them, save a backup under Your data, or install the arcade and play there.';

/** Tells a player who has something to lose, once, that the browser hasn't promised to keep it. */
export async function adviseOnce({ store, settings, notices }: DataServices): Promise<void> {
  if (settings.current.value.wasAdvised || (await isStoragePersistent())) return;
  const runs = await notices.fromStorage(store.items.count('runs'), 0);
  if (runs < RUNS_WORTH_KEEPING || settings.current.value.wasAdvised) return;
  settings.change({ wasAdvised: true });
  notices.warn(STORAGE_ADVICE);
}
