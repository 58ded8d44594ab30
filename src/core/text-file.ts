import { ensureString } from 'ensure-string';
import { Refusal } from './refusal';

/** What Windows-1252 keeps at bytes 128 to 159. Node 20 decodes these as the control characters of Latin-1. */
const WINDOWS_GLYPHS = '€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ';
/** A control character other than white space. */
const BINARY = /[^\P{Cc}\s\u0085]/u;
/** Old Windows tools end a file with Ctrl+Z. */
const END_MARK = '\u001A';
const SAMPLE_BYTES = 4096;

/** The text of a file, whichever way an editor or a spreadsheet encoded it. Any other file is refused. */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeBytes(bytes, hasUtf16Mark(bytes) ? undefined : utf16Order(bytes));
  if (!BINARY.test(text)) return text;
  if (text.startsWith('PK')) {
    throw new Refusal('This is a workbook or a zip archive, not a text file. Save it as CSV, or unpack it.');
  }
  throw new Refusal('This is not a text file.');
}

/** Without an `encoding`, the library follows a byte-order mark, or else takes UTF-8, or else Windows-1252. */
export function decodeBytes(bytes: Uint8Array, encoding?: string): string {
  const decoded = ensureString(bytes, { encoding });
  const text = decoded.length === bytes.length ? withWindowsGlyphs(decoded) : decoded;
  return text.endsWith(END_MARK) ? text.slice(0, -1) : text;
}

/** The library finds UTF-16 only by its mark. Digits and line ends show it too: the high byte of each is zero. */
export function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = [0, 0];
  for (const [index, byte] of sample.entries()) if (byte === 0) zeros[index % 2]++;
  if (Math.abs(zeros[0] - zeros[1]) * 16 <= sample.length) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function hasUtf16Mark([first, second]: Uint8Array): boolean {
  return first + second === 0xfe + 0xff;
}

function withWindowsGlyphs(text: string): string {
  return text.replace(/[\u0080-\u009F]/g, (control) => WINDOWS_GLYPHS[control.charCodeAt(0) - 0x80]);
}
