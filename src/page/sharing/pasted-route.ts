import { findCode } from '../../runs/codes/find-code';
import { REPLAY_LIMITS } from '../../runs/codes/replay-limits';
import { parseRoute, type Route } from '../address';
import type { Catalog } from '../catalog/catalog';

/** The query of an address that names a game, without the punctuation that a sentence may put after it. */
const GAME_QUERY = /\?(?:[\w=%-]+&)*game=[\w=&%-]*[A-Za-z\d]/;
/** The moment that a replay's link opens at. */
const MOMENT_QUERY = /\?t=[\d.]{1,12}(?:&inspect(?:=\w{1,40})?)?(?=#replay=)/;

/**
 * Where the link in a message leads, or null if it has none. The site that it names is ignored, so a link to another
 * copy of the arcade opens in this one. A broken code gives a route too, whose screen says what is wrong with it.
 */
export function pastedRoute(catalog: Catalog, message: string): Route | null {
  const text = message.slice(0, REPLAY_LIMITS.textSize);
  const found = findCode(text);
  const moment = MOMENT_QUERY.exec(text)?.[0] ?? '';
  const address = found ? `${moment}#${found.word ? `${found.word}=` : ''}${found.code}` : GAME_QUERY.exec(text)?.[0];
  return address ? parseRoute(catalog, new URL(address, 'file:///')) : null;
}
