import { counted, listed } from '../../core/format';
import { type Monitor, stepOf } from '../../core/monitor';
import type { Notices } from '../../page/notices';
import type { Needs } from '../../page/services';
import { saveFile } from '../../platform/files';
import { mergeSettings } from '../../platform/merge-settings';
import { runInSlices } from '../../platform/slices';
import { readBackupFile } from '../../platform/storage/backup-file';
import { tally } from '../../records/backup/tally';
import { writeBackup } from '../../records/backup/write-backup';
import { dayOf } from '../../runs/setup/daily';

export type DataServices = Needs<'store' | 'settings' | 'notices'>;

/** The share of the time that goes on reading: the database for an export, and the file for an import. */
const READING = { export: 0.7, import: 0.2 };

export async function exportBackup({ store, settings, notices }: DataServices): Promise<void> {
  const { holdings, unreadable } = await withWarningOnLeaving(notices, 'Saving a backup', async (monitor) => {
    const stored = await store.items.everything(stepOf(monitor, 0, READING.export));
    const writing = writeBackup({ holdings: stored.holdings, settings: settings.chosen() });
    const file = await runInSlices(writing, stepOf(monitor, READING.export, 1));
    saveFile(`freefall-arcade-backup-${dayOf(Date.now())}.json`, file);
    return stored;
  });
  const saved = `Saved ${listed([...tally(holdings, holdings, ''), 'your settings'])}.`;
  if (unreadable === 0) notices.tell(saved);
  else notices.warn(`${saved} Left out, and still stored here: ${counted(unreadable, 'unreadable record')}.`);
}

/** Adds all of a backup or none of it. Settings that the player has chosen here win over the file's. */
export async function importBackup({ store, settings, notices }: DataServices, file: Blob): Promise<void> {
  const { backup, added } = await withWarningOnLeaving(notices, 'Importing the backup', async (monitor) => {
    const backup = await readBackupFile(file, store.modes, stepOf(monitor, 0, READING.import));
    return { backup, added: await store.items.merge(backup.holdings, stepOf(monitor, READING.import, 1)) };
  });
  const imported = `Imported ${listed(tally(added, backup.holdings, 'new '))}.`;
  const leftOut = mergeSettings(settings, backup.settings);
  if (leftOut) notices.warn(`${imported} ${leftOut}`);
  else notices.tell(imported);
}

export async function eraseEverything({ store, settings, notices }: DataServices): Promise<void> {
  // First, so that the name goes even where the database is refused or held by another tab.
  settings.erase();
  await store.erase();
  notices.tell('Everything is erased.');
}

/** Shows progress with Cancel, and has the browser ask before the tab is closed. */
async function withWarningOnLeaving<Answer>(
  notices: Notices,
  label: string,
  work: (monitor: Monitor) => Promise<Answer>,
): Promise<Answer> {
  const askFirst = (event: Event): void => event.preventDefault();
  addEventListener('beforeunload', askFirst);
  try {
    return await notices.withProgress(label, work);
  } finally {
    removeEventListener('beforeunload', askFirst);
  }
}
