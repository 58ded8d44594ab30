import type { Job } from '../../core/job';
import { seal } from '../collection';
import { COLLECTION_NAMES, countItems } from '../collections';
import { BACKUP_FORMAT, type Backup, checkOf } from './format';
import { BACKUP_KIND } from './recognise';

/** The text is handed to the browser in pieces of this size, since a whole backup may not fit in one string. */
const PIECE_LENGTH = 256 * 1024;
/** Joining hundreds of pieces at once would stall the page, so they are joined in groups on the way. */
const PIECES_PER_GROUP = 32;

/** JSON, with a line for each item. */
export function* writeBackup({ holdings, settings }: Backup): Job<Blob> {
  const total = countItems(holdings);
  const stamps = new Map<string, string[]>();
  const groups: Blob[] = [];
  const pieces: Blob[] = [];
  let text = '';
  let written = 0;
  for (const name of COLLECTION_NAMES) {
    const checks: string[] = [];
    stamps.set(name, checks);
    text += `,\n"${name}": [`;
    for (const item of holdings[name]) {
      const sealed = seal(item);
      text += `${checks.length > 0 ? ',' : ''}\n${asciiJson(sealed)}`;
      checks.push(sealed.check);
      if (text.length > PIECE_LENGTH) {
        pieces.push(new Blob([text]));
        text = '';
        if (pieces.length === PIECES_PER_GROUP) groups.push(new Blob(pieces.splice(0)));
      }
      yield written++ / total;
    }
    text += '\n]';
  }

  const checking = checkOf(settings, (list) => stamps.get(list) ?? []);
  let check = checking.next();
  for (; !check.done; check = checking.next()) yield 1;
  const head = { kind: BACKUP_KIND, format: BACKUP_FORMAT, check: check.value, settings };
  const headLines = Object.entries(head).map(([field, value]) => `"${field}": ${asciiJson(value)}`);
  return new Blob(['{\n', headLines.join(',\n'), ...groups, ...pieces, text, '\n}\n']);
}

/** A file of plain ASCII survives being saved again in any encoding. */
function asciiJson(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\u007F-\uFFFF]/g, escaped);
}
