import { Refusal } from '../../core/refusal';
import { decodeText } from '../../core/text-file';
import type { Needs } from '../../page/services';
import { readSharedRun } from '../../page/sharing/shared-run';
import { readFile, readStart } from '../../platform/files';
import { loadLate } from '../../platform/load-late';
import { looksLikeBackup } from '../../records/backup/recognise';
import { CHALLENGE_ENVELOPE } from '../../records/challenge/code';
import { DamagedCode } from '../../runs/codes/damaged-code';
import { FromNewerArcade } from '../../runs/codes/newer-arcade';
import { REPLAY_LIMITS } from '../../runs/codes/replay-limits';
import { importBackup } from '../data/backups';
import { loadGamePage } from './load-game-page';

const SNIFFED_BYTES = 4096;

type FileNeeds = Needs<'catalog' | 'settings' | 'notices' | 'navigation' | 'store'>;

/** Opens a backup, a challenge, a replay or a game's own file. Its first bytes say which it is. */
export async function openAnyFile(needs: FileNeeds, file: File): Promise<void> {
  const start = decodeText(await readStart(file, SNIFFED_BYTES)).trim();
  if (looksLikeBackup(start)) return importBackup(needs, file);
  if (!CHALLENGE_ENVELOPE.isIn(start) && !/\bFFR\d+-/.test(start)) return openGameFile(needs, file);
  try {
    await openRuns(needs, decodeText(await readFile(file, REPLAY_LIMITS.textSize)));
  } catch (error) {
    if (!(error instanceof DamagedCode || error instanceof FromNewerArcade)) throw error;
    // What looked like the start of a code may be a level's title.
    await openGameFile(needs, file).catch((other: unknown) => Promise.reject(other instanceof Refusal ? error : other));
  }
}

async function openRuns({ catalog, notices, navigation }: FileNeeds, text: string): Promise<void> {
  if (CHALLENGE_ENVELOPE.isIn(text)) {
    // Sealed anew, without the words round it. It is checked as a link is.
    navigation.go({ kind: 'challenge', code: CHALLENGE_ENVELOPE.seal(CHALLENGE_ENVELOPE.open(text)) });
  } else {
    const run = await readSharedRun(catalog, notices, text, navigation.untilLeft);
    navigation.go({ kind: 'replay', code: run.code }, { run });
  }
}

async function openGameFile(needs: FileNeeds, file: File): Promise<void> {
  const pages = await loadLate(Promise.all(needs.catalog.games.map(({ id }) => loadGamePage(id))));
  const openFile = pages.find((page) => page.openFile)?.openFile;
  if (!openFile) throw new Refusal('This file is not a backup, a replay or a challenge.');
  await openFile(file, needs);
}
