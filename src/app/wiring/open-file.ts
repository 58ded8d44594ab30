import { Refusal } from '../../core/refusal';
import { decodeText } from '../../core/text-file';
import type { Needs } from '../../page/services';
import { readSharedRun } from '../../page/sharing/shared-run';
import { readFile, readStart } from '../../platform/files';
import { loadLate } from '../../platform/load-late';
import { looksLikeBackup } from '../../records/backup/recognise';
import { CHALLENGE_ENVELOPE } from '../../records/challenge/code';
import { REPLAY_LIMITS } from '../../runs/codes/replay-limits';
import { importBackup } from '../data/backups';
import { loadGamePage } from './load-game-page';

const SNIFFED_BYTES = 4096;

type FileNeeds = Needs<'catalog' | 'settings' | 'notices' | 'navigation' | 'store'>;

/** Opens a backup, a challenge, a replay or a game's own file. Its first bytes say which it is. */
export async function openAnyFile(needs: FileNeeds, file: File): Promise<void> {
  const { catalog, notices, navigation } = needs;
  const start = decodeText(await readStart(file, SNIFFED_BYTES)).trim();
  if (looksLikeBackup(start)) {
    await importBackup(needs, file);
  } else if (CHALLENGE_ENVELOPE.isIn(start)) {
    // Sealed anew, without the words round it. It is checked as a link is.
    const body = CHALLENGE_ENVELOPE.open(decodeText(await readFile(file, REPLAY_LIMITS.textSize)));
    navigation.go({ kind: 'challenge', code: CHALLENGE_ENVELOPE.seal(body) });
  } else if (/\bFFR\d+-/.test(start)) {
    const text = decodeText(await readFile(file, REPLAY_LIMITS.textSize));
    const run = await readSharedRun(catalog, notices, text, navigation.untilLeft);
    navigation.go({ kind: 'replay', code: run.code }, { run });
  } else {
    const pages = await loadLate(Promise.all(catalog.games.map(({ id }) => loadGamePage(id))));
    const openFile = pages.find((page) => page.openFile)?.openFile;
    if (!openFile) throw new Refusal('This file is not a backup, a replay or a challenge.');
    await openFile(file, needs);
  }
}
