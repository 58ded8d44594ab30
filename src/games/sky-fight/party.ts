import type { GameParty } from '../../runs/party/party-rules';

/** In Ace a dash cuts planes, so each seat needs its own sky. */
export const PARTY: GameParty = { classic: { sharesBoard: true } };
