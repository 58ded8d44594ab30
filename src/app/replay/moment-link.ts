import { Refusal } from '../../core/refusal';
import { secondsOf } from '../../page/address';
import { replayLink } from '../../runs/codes/replay-link';

/** A link that opens a replay paused at a tick. `more` goes on the end of its query. */
export function linkToMoment(pageUrl: string, code: string, tick: number, more = ''): string {
  const time = secondsOf(tick);
  const link = replayLink(pageUrl, code);
  if (!link) throw new Refusal(`This run is too long for a link. Send its file, and say that the moment is ${time} s.`);
  return link.replace('#', `?t=${time}${more}#`);
}
