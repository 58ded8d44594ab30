import { Refusal } from './refusal';

/** What Windows-1252 keeps at bytes 128 to 159. Some versions of Node decode these as Latin-1. */
const WINDOWS_GLYPHS = '€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ';
/** A control character other than white space. */
const BINARY = /[^\P{Cc}\s\u0085]/u;
/** Old Windows tools end a file with Ctrl+Z. */
const END_MARK = '\u001A';
const SAMPLE_BYTES = 4096;

/** The text of a file, whichever way an editor or a spreadsheet encoded it. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  const decoded = utf16 ? new TextDecoder(utf16).decode(bytes) : decodeEightBit(bytes);
  const text = decoded.endsWith(END_MARK) ? decoded.slice(0, -1) : decoded;
  if (!BINARY.test(text)) return text;
  if (text.startsWith('PK')) {
    throw new Refusal('This is a workbook or a zip archive, not a text file. Save it as CSV, or unpack it.');
  }
  throw new Refusal('This is not a text file.');
}

/** Null for a file that is not in UTF-16, judging by its first bytes. */
export function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, digits and line ends give it away: the high byte of each is zero.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = [0, 0];
  for (const [index, byte] of sample.entries()) if (byte === 0) zeros[index % 2]++;
  if (Math.abs(zeros[0] - zeros[1]) * 16 <= sample.length) return null;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function decodeEightBit(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\u0080-\u009F]/g, (glyph) => WINDOWS_GLYPHS[glyph.charCodeAt(0) - 0x80]);
  }
}
