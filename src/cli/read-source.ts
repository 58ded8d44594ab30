import { existsSync } from 'node:fs';
import { decodeText } from '../core/text-file';
import { REPLAY_ENVELOPE } from '../runs/codes/replay-envelope';
import { REPLAY_LIMITS } from '../runs/codes/replay-limits';
import { readFileWith } from './read-file';

/** Hands `read` the text of a link, a code or a file. */
export function readSource<T>(source: string, read: (text: string) => Promise<T>): Promise<T> {
  // What looks like no link and no code is taken for a path, so that a mistyped one is reported as that.
  if (!existsSync(source) && /F\s*F\s*[RC]|(?:replay|challenge)=|:\/\//.test(source)) return read(source);
  return readFileWith(source, REPLAY_LIMITS.textSize, (bytes) => {
    REPLAY_ENVELOPE.checkTextSize(bytes.length);
    return read(decodeText(bytes));
  });
}
