import { decodeText } from '../core/text-file';
import type { Catalog } from '../games/catalog';
import { readFile, readStart } from '../platform/files';
import type { OfflineCopy } from '../platform/offline';
import type { SettingsStore } from '../platform/settings-store';
import type { RunStore } from '../platform/storage/run-store';
import { looksLikeBackup } from '../records/backup/recognise';
import { REPLAY_LIMITS } from '../runs/replay-limits';
import { importBackup } from './data/backups';
import { openCourseFile } from './levels/courses';
import type { Navigation } from './navigation';
import type { Notices } from './notices';
import { readSharedRun } from './replay/shared-run';

const SNIFFED_BYTES = 4096;

interface FileNeeds {
  readonly catalog: Catalog;
  readonly store: RunStore;
  readonly settings: SettingsStore;
  readonly notices: Notices;
  readonly navigation: Navigation;
  readonly offline: OfflineCopy;
}

/** Opens a backup, a replay or a course, whichever picker it came through. They are told apart by how they begin. */
export async function openAnyFile(needs: FileNeeds, file: File): Promise<void> {
  const { catalog, notices, navigation } = needs;
  const start = decodeText(await readStart(file, SNIFFED_BYTES)).trim();
  if (looksLikeBackup(start)) {
    await importBackup(needs, file);
  } else if (/\bFFR\d+-/.test(start)) {
    const text = decodeText(await readFile(file, REPLAY_LIMITS.textSize));
    const run = await readSharedRun(catalog, notices, text, navigation.screen.peek()?.visit.signal);
    navigation.go({ kind: 'replay', code: run.code }, { run });
  } else {
    await openCourseFile(needs, file);
  }
}
