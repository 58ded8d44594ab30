import { Envelope } from './envelope';

/** Format 2 is laid out as format 1 is, but may hold levels that the first release didn't have. */
export const REPLAY_ENVELOPE = new Envelope('replay', 'FFR', 2);

export function sealEnvelope(body: Uint8Array, format: number): string {
  return REPLAY_ENVELOPE.seal(body, format);
}

export function openEnvelope(text: string): Uint8Array {
  return REPLAY_ENVELOPE.open(text);
}
