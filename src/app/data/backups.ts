import { counted } from '../core/format';
import { dayOf } from '../games/daily';
import { readFile, saveFile } from '../platform/files';
import { BACKUP_LIMIT_BYTES, readBackup, writeBackup } from '../records/backup';
import type { Arcade } from './arcade';

export async function exportBackup({ store, shell }: Arcade): Promise<void> {
  const { runs, courses, unreadable } = await store.everything();
  const backup = writeBackup({ runs, courses, settings: shell.settingsStore.chosen() });
  saveFile(`freefall-arcade-backup-${dayOf(Date.now())}.json`, backup);
  const saved = `Saved ${counted(runs.length, 'run')}, ${counted(courses.length, 'course')} and your settings.`;
  if (unreadable === 0) shell.tell(saved);
  else shell.warn(`${saved} Left out, and still stored here: ${counted(unreadable, 'unreadable record')}.`);
}

/** Settings that the player has chosen here win over the file's. */
export async function importBackup({ store, shell }: Arcade, file: File): Promise<void> {
  const backup = readBackup(await readFile(file, BACKUP_LIMIT_BYTES));
  shell.show({ text: `Importing ${counted(backup.runs.length, 'run')}...` });
  const added = await store.merge(backup);
  shell.changeSettings({ ...backup.settings, ...shell.settingsStore.chosen() });
  shell.tell(`Imported ${counted(added.runs, 'new run')} and ${counted(added.courses, 'new course')}.`);
}

export async function eraseEverything({ store, shell, openedCourses }: Arcade): Promise<void> {
  await store.erase();
  openedCourses.clear();
  shell.resetSettings(false);
  shell.tell('Everything is erased.');
}
