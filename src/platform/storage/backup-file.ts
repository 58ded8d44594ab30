import { type Monitor, reportProgress } from '../../core/monitor';
import { Refusal } from '../../core/refusal';
import { decodeBytes, utf16Order } from '../../core/text-file';
import { BackupReader, NOT_A_BACKUP } from '../../records/backup/backup-reader';
import type { Backup } from '../../records/backup/format';
import { BACKUP_KIND } from '../../records/backup/recognise';
import { FromNewerArcade } from '../../runs/codes/newer-arcade';
import type { ModeSource } from '../../runs/setup/mode';
import { runInSlices } from '../slices';

/** Each piece is read and checked in a task of its own. */
export const PIECE_BYTES = 64 * 1024;

/** A larger file is read only if it starts as the arcade writes one, so that a stray file is refused at once. */
const FOREIGN_LIMIT_MEGABYTES = 128;

/** Gives the whole backup or refuses the whole file, without freezing the page. */
export async function readBackupFile(file: Blob, modes: ModeSource, monitor: Monitor = {}): Promise<Backup> {
  const reader = new BackupReader(modes);
  try {
    for await (const { text, start } of textPieces(file)) {
      reportProgress(monitor, start / file.size);
      reader.push(text);
      if (start === 0) checkStart(text, file.size);
    }
    return await runInSlices(reader.finish(), { signal: monitor.signal });
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof FromNewerArcade) throw error;
    throw new Refusal(`${error.message}. Nothing was imported.`);
  }
}

function checkStart(text: string, size: number): void {
  if (!text.trimStart().startsWith('{')) throw new Refusal(NOT_A_BACKUP);
  if (size > FOREIGN_LIMIT_MEGABYTES * 2 ** 20 && !text.includes(BACKUP_KIND)) {
    throw new Refusal(`This file is over ${FOREIGN_LIMIT_MEGABYTES} MB, and doesn't start as a backup does`);
  }
}

async function* textPieces(file: Blob): AsyncGenerator<{ text: string; start: number }> {
  const encoding = utf16Order(await readPiece(file, 0));
  for (let start = 0; start < file.size; ) {
    const bytes = await readPiece(file, start);
    const length = start + bytes.length === file.size ? bytes.length : bytes.findLastIndex(startsCharacter);
    if (length <= 0) throw new Refusal(NOT_A_BACKUP);
    yield { start, text: decodeBytes(bytes.subarray(0, length), encoding) };
    start += length;
  }
}

/** Two low bytes at an even offset begin a character in every encoding, so a piece can end before them. */
function startsCharacter(byte: number, index: number, bytes: Uint8Array): boolean {
  return index % 2 === 0 && byte < 0x80 && bytes[index + 1] < 0x80;
}

async function readPiece(file: Blob, start: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(start, start + PIECE_BYTES).arrayBuffer());
  } catch {
    throw new Refusal("This file couldn't be read. It may be a folder, or it may have moved");
  }
}
