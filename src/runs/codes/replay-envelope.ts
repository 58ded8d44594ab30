import { levelKindOf, type Setup } from '../setup/mode';
import { Envelope } from './envelope';

/** Every format is laid out as the first is, but may hold levels that earlier releases didn't have. */
export const REPLAY_ENVELOPE = new Envelope('replay', 'FFR', 3);

/** In the oldest format that holds the level, so that older copies of the arcade can open it. */
export function sealReplay(body: Uint8Array, setup: Setup): string {
  return REPLAY_ENVELOPE.seal(body, levelKindOf(setup).replayFormat?.(setup.level) ?? 1);
}
