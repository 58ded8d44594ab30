import { deflateSync, Inflate } from 'fflate';
import { fromBase64Url, toBase64Url } from '../../core/base64url';
import { hashText, hexOf } from '../../core/hash';
import { Refusal } from '../../core/refusal';
import { codeLink } from './code-link';
import { DamagedCode } from './damaged-code';
import { CHECKSUM_DIGITS, findCode } from './find-code';
import { FromNewerArcade } from './newer-arcade';
import { REPLAY_LIMITS } from './replay-limits';

/** Deflate grows about a thousand times at most, so unpacking passes its limit by a megabyte at most. */
const INFLATE_STEP_BYTES = 1024;

/**
 * Wraps bytes as a code for a link: a prefix such as "FFR1-", the bytes deflated in base64url, and a checksum in hex.
 * A code starts and ends with a letter or a digit, so that neither a shell nor a chat misreads an end of it.
 */
export class Envelope {
  /** `noun` names the thing in messages and in its link, as in `#replay=`. */
  constructor(
    readonly noun: string,
    private readonly letters: string,
    private readonly newestFormat: number,
  ) {}

  seal(body: Uint8Array, format: number = this.newestFormat): string {
    this.checkUnpackedSize(body.length);
    const text = `${this.letters}${format}-${toBase64Url(deflateSync(body, { level: 9 }))}`;
    return text + hexOf(hashText(text));
  }

  /** The body of the code in a text, whatever stands round it or has crept into it. */
  open(text: string): Uint8Array {
    this.checkTextSize(text.length);
    const found = findCode(text, this.letters);
    if (!found) {
      if (text.includes(`#${this.noun}=`)) throw this.damaged();
      throw new Refusal(
        `This is not a Freefall Arcade ${this.noun}: it holds no code that starts with "${this.letters}".`,
      );
    }
    const { format, isWhole, code } = found;
    if (format > this.newestFormat) throw new FromNewerArcade(`This ${this.noun} is in format ${format}`);
    const deflated = isWhole && fromBase64Url(code.slice(code.indexOf('-') + 1, -CHECKSUM_DIGITS));
    if (!deflated) throw this.damaged();
    return this.inflate(deflated);
  }

  /** Whether a text holds a whole code of this sort, or else a broken one and no better code of another sort. */
  isIn(text: string): boolean {
    if (findCode(text, this.letters)?.isWhole) return true;
    const found = findCode(text);
    return found ? found.letters === this.letters : text.includes(`#${this.noun}=`);
  }

  link(pageUrl: string, code: string): string {
    return codeLink(pageUrl, this.noun, code);
  }

  damaged(): Refusal {
    return new DamagedCode(this.noun);
  }

  checkTextSize(size: number): void {
    if (size > REPLAY_LIMITS.textSize) throw new Refusal(`This is larger than 4 MB, the limit for a ${this.noun}.`);
  }

  private checkUnpackedSize(bytes: number): void {
    if (bytes > REPLAY_LIMITS.unpackedBytes) {
      throw new Refusal(`This ${this.noun} takes more than 1 MB unpacked, which is the limit.`);
    }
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
