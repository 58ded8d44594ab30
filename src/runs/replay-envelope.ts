import { Envelope } from './envelope';

/** Format 2 is laid out as format 1 is, but may hold levels that the first release didn't have. */
export const REPLAY_ENVELOPE = new Envelope('replay', 'FFR', 2);
