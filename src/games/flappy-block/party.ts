import type { GameParty } from '../../runs/party/party-rules';

/** A seat has no key for Magic time, so the walls are the same for all. */
const SHARED = { sharesBoard: true, unusedEvents: ['charged'] };

export const PARTY: GameParty = {
  classic: { ...SHARED, lesson: ['Jump the gaps. Black boxes reverse gravity.'] },
  escape: { ...SHARED, lesson: ['Get past as many machines as you can.'] },
};
