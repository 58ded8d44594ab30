import { deflateSync, Inflate } from 'fflate';
import { fromBase64Url, toBase64Url } from '../core/base64url';
import { hashText } from '../core/hash';
import { Refusal } from '../core/refusal';
import { FromNewerArcade } from './newer-arcade';
import { checkTextSize, checkUnpackedSize, REPLAY_LIMITS } from './replay-limits';

// A code is "FFR1-", the deflated body in base64url, and a checksum in hex. It starts and ends with a
// letter or a digit, so that neither a shell nor a chat takes an end of it for something else.

/** Format 2 is laid out as format 1 is, but may hold levels that the first release didn't have. */
const NEWEST_FORMAT = 2;
const PREFIX = /FFR([1-9]\d{0,3})-/;
const CHECKSUM_DIGITS = 8;
/** Deflate grows about a thousand times at most, so unpacking passes its limit by a megabyte at most. */
const INFLATE_STEP_BYTES = 1024;

export function damagedReplay(): Refusal {
  return new Refusal('This replay is cut off or has been changed. Ask for the whole link again, or for its file.');
}

export function sealEnvelope(body: Uint8Array, format: number): string {
  checkUnpackedSize(body.length);
  const text = `FFR${format}-${toBase64Url(deflateSync(body, { level: 9 }))}`;
  return text + checksumDigits(hashText(text));
}

/** The body of the first code in a text, whatever stands round it or has crept into it. */
export function openEnvelope(text: string): Uint8Array {
  checkTextSize(text.length);
  const pieces = withoutEscapes(text).match(/[\w-]+/g) ?? [];
  const joined = pieces.join('');
  const prefix = PREFIX.exec(joined);
  if (!prefix) {
    throw text.includes('#replay=')
      ? damagedReplay()
      : new Refusal('This is not a Freefall Arcade replay: it holds no code that starts with "FFR".');
  }
  if (Number(prefix[1]) > NEWEST_FORMAT) {
    throw new FromNewerArcade(`This replay is in format ${prefix[1]}`);
  }
  const checksumAt = findChecksum(pieces, joined, prefix.index);
  const deflated =
    checksumAt === null ? null : fromBase64Url(joined.slice(prefix.index + prefix[0].length, checksumAt));
  if (!deflated) throw damagedReplay();
  return inflateWithinLimit(deflated);
}

/** An address bar turns a space into %20, and a link that is passed on again turns that into %2520. */
function withoutEscapes(text: string): string {
  return text.replace(/%(?:25)?([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** White space may be a line break inside the code, or its end. The end is the first break with a matching checksum. */
function findChecksum(pieces: readonly string[], joined: string, start: number): number | null {
  let [hash, hashedTo, pieceEnd] = [hashText(''), start, 0];
  for (const piece of pieces) {
    pieceEnd += piece.length;
    const closingMarks = piece.length - piece.replace(/(?<![_-])[_-]+$/, '').length;
    const checksumAt = pieceEnd - closingMarks - CHECKSUM_DIGITS;
    if (checksumAt <= hashedTo) continue;
    hash = hashText(joined.slice(hashedTo, checksumAt), hash);
    hashedTo = checksumAt;
    if (joined.startsWith(checksumDigits(hash), checksumAt)) return checksumAt;
  }
  return null;
}

function checksumDigits(hash: number): string {
  return hash.toString(16).padStart(CHECKSUM_DIGITS, '0');
}

function inflateWithinLimit(deflated: Uint8Array): Uint8Array {
  const body = new Uint8Array(REPLAY_LIMITS.unpackedBytes);
  let length = 0;
  const inflate = new Inflate((chunk) => {
    checkUnpackedSize(length + chunk.length);
    body.set(chunk, length);
    length += chunk.length;
  });
  try {
    for (let start = 0; start < deflated.length; start += INFLATE_STEP_BYTES) {
      const end = start + INFLATE_STEP_BYTES;
      inflate.push(deflated.subarray(start, end), end >= deflated.length);
    }
  } catch (error) {
    throw error instanceof Refusal ? error : damagedReplay();
  }
  return body.slice(0, length);
}
