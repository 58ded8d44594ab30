import { hashText, hexOf } from '../../core/hash';
import { codeCharacters, withoutEscapes } from './code-link';

export const CHECKSUM_DIGITS = 8;
const CHECKSUM_START = /(?=[\da-f]{8})/g;
/** Words before a code can look like its prefix. Each try may read the whole text, so only a few are made. */
const MOST_PREFIXES = 3;

export interface FoundCode {
  /** What stands between `#` and `=`, if the code is in a link. */
  readonly word?: string;
  /** "FFR" for a replay. */
  readonly letters: string;
  readonly format: number;
  /** Whether it ends in its checksum. */
  readonly isWhole: boolean;
  /** The code with nothing round it or in it, or only its prefix if it isn't whole. */
  readonly code: string;
}

/**
 * The code that a message or a file carries. A name or a title before it may look like one, so a link is preferred to
 * a bare code, a whole code to a broken one, and of broken ones the last.
 */
export function findCode(text: string, letters = 'FF[A-Z]'): FoundCode | null {
  const parts = withoutEscapes(text).split(/(?=#\w{1,20}=)/);
  const found = parts.flatMap((part) => firstCodeIn(part, `(${letters})([1-9]\\d{0,3})-`) ?? []);
  const links = found.filter(({ word }) => word);
  const candidates = links.length > 0 ? links : found;
  return candidates.find(({ isWhole }) => isWhole) ?? candidates.at(-1) ?? null;
}

function firstCodeIn(text: string, prefixPattern: string): FoundCode | null {
  const [linkStart = '', word] = /^#(\w+)=(?=\W*F)/.exec(text) ?? [];
  const joined = codeCharacters(text.slice(linkStart.length));
  const prefixes = joined.matchAll(new RegExp(prefixPattern, 'g'));
  for (let tries = 0; tries < MOST_PREFIXES; tries++) {
    const prefix = prefixes.next().value;
    const code = prefix && upToChecksum(joined.slice(prefix.index));
    if (code) return { word, letters: prefix[1], format: Number(prefix[2]), isWhole: true, code };
  }
  // With no checksum to prove it, a prefix counts only as a word of its own: "STAFF C1-hard" holds none.
  const prefix = new RegExp(`(?<![A-Za-z\\d])${prefixPattern}`).exec(text);
  return prefix && { word, letters: prefix[1], format: Number(prefix[2]), isWhole: false, code: prefix[0] };
}

/** A code ends at the first eight digits that are the hash of all before them, so any text may follow it. */
function upToChecksum(text: string): string | null {
  let [hash, hashedTo] = [hashText(''), 0];
  for (const { index } of text.matchAll(CHECKSUM_START)) {
    hash = hashText(text.slice(hashedTo, index), hash);
    hashedTo = index;
    if (text.startsWith(hexOf(hash), index)) return text.slice(0, index + CHECKSUM_DIGITS);
  }
  return null;
}
