import { codeLink } from './code-link';
import type { Replay } from './replay-code';

/** In characters. Browsers take more, but chats and mail cut a longer link short. */
export const LONGEST_LINK = 8000;

/** The page's address with the run after its `#`, or null if the run must travel as a file. */
export function replayLink(pageUrl: string, code: string): string | null {
  // Not by way of the envelope, which would bring the compressor to every ready screen.
  const link = codeLink(pageUrl, 'replay', code);
  return link.length <= LONGEST_LINK ? link : null;
}

/** A run as a text file. The end of the code is its checksum, which tells runs on one level apart. */
export function replayFile({ setup }: Replay, code: string): { name: string; text: string } {
  return {
    name: `freefall-${setup.game}-${setup.mode}-${code.slice(-8)}.txt`,
    text: `A Freefall Arcade replay. Drop this file on the arcade's page to watch it.\n${code}\n`,
  };
}
