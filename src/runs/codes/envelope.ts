import { deflateSync, Inflate } from 'fflate';
import { fromBase64Url, toBase64Url } from '../../core/base64url';
import { hashText } from '../../core/hash';
import { Refusal } from '../../core/refusal';
import { codeLink } from './code-link';
import { FromNewerArcade } from './newer-arcade';
import { REPLAY_LIMITS } from './replay-limits';

const CHECKSUM_DIGITS = 8;
/** Deflate grows about a thousand times at most, so unpacking passes its limit by a megabyte at most. */
const INFLATE_STEP_BYTES = 1024;

/**
 * Wraps bytes as a code for a link: a prefix such as "FFR1-", the bytes deflated in base64url, and a checksum in hex.
 * A code starts and ends with a letter or a digit, so that neither a shell nor a chat misreads an end of it.
 */
export class Envelope {
  private readonly prefix: RegExp;

  /** `noun` names the thing in messages and in its link, as in `#replay=`. */
  constructor(
    readonly noun: string,
    private readonly letters: string,
    private readonly newestFormat: number,
  ) {
    this.prefix = new RegExp(`${letters}([1-9]\\d{0,3})-`);
  }

  seal(body: Uint8Array, format: number = this.newestFormat): string {
    this.checkUnpackedSize(body.length);
    const text = `${this.letters}${format}-${toBase64Url(deflateSync(body, { level: 9 }))}`;
    return text + checksumDigits(hashText(text));
  }

  /** The body of the first code in a text, whatever stands round it or has crept into it. */
  open(text: string): Uint8Array {
    this.checkTextSize(text.length);
    const pieces = this.piecesOf(text);
    const joined = pieces.join('');
    const prefix = this.prefix.exec(joined);
    if (!prefix) {
      if (text.includes(`#${this.noun}=`)) throw this.damaged();
      throw new Refusal(
        `This is not a Freefall Arcade ${this.noun}: it holds no code that starts with "${this.letters}".`,
      );
    }
    if (Number(prefix[1]) > this.newestFormat) throw new FromNewerArcade(`This ${this.noun} is in format ${prefix[1]}`);
    const checksumAt = findChecksum(pieces, joined, prefix.index);
    const deflated =
      checksumAt === null ? null : fromBase64Url(joined.slice(prefix.index + prefix[0].length, checksumAt));
    if (!deflated) throw this.damaged();
    return this.inflate(deflated);
  }

  /** Whether a text holds a link or a code of this sort, whole or not. */
  isIn(text: string): boolean {
    return text.includes(`#${this.noun}=`) || this.prefix.test(this.piecesOf(text).join(''));
  }

  link(pageUrl: string, code: string): string {
    return codeLink(pageUrl, this.noun, code);
  }

  damaged(): Refusal {
    return new Refusal(
      `This ${this.noun} is cut off or has been changed. Ask for the whole link again, or for its file.`,
    );
  }

  checkTextSize(size: number): void {
    if (size > REPLAY_LIMITS.textSize) throw new Refusal(`This is larger than 4 MB, the limit for a ${this.noun}.`);
  }

  private checkUnpackedSize(bytes: number): void {
    if (bytes > REPLAY_LIMITS.unpackedBytes) {
      throw new Refusal(`This ${this.noun} takes more than 1 MB unpacked, which is the limit.`);
    }
  }

  /** The words before a link are passed over, since a name among them could look like the start of a code. */
  private piecesOf(text: string): string[] {
    const linkAt = Math.max(0, text.indexOf(`#${this.noun}=${this.letters}`));
    return withoutEscapes(text.slice(linkAt)).match(/[\w-]+/g) ?? [];
  }

  private inflate(deflated: Uint8Array): Uint8Array {
    const body = new Uint8Array(REPLAY_LIMITS.unpackedBytes);
    let length = 0;
    const inflate = new Inflate((chunk) => {
      this.checkUnpackedSize(length + chunk.length);
      body.set(chunk, length);
      length += chunk.length;
    });
    try {
      for (let start = 0; start < deflated.length; start += INFLATE_STEP_BYTES) {
        const end = start + INFLATE_STEP_BYTES;
        inflate.push(deflated.subarray(start, end), end >= deflated.length);
      }
    } catch (error) {
      throw error instanceof Refusal ? error : this.damaged();
    }
    return body.slice(0, length);
  }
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
