import type { StoredChallenge } from '../../records/challenge/collection';
import { distinctNames } from '../../records/challenge/player';
import type { Opponent } from '../../records/challenge/standing';
import { describeRun, isolated } from '../../records/challenge/wording';
import type { ModeInfo } from '../../runs/setup/mode';

/** Everyone in a stored challenge but the player, best first. */
export function friendsIn(challenge: StoredChallenge | null, playerId: number): Opponent[] {
  const entries = challenge?.entries ?? [];
  const names = distinctNames(entries.map(({ player }) => player));
  return entries
    .map((entry, index) => ({ ...entry, name: names[index] }))
    .filter(({ player }) => player.id !== playerId);
}

/** "Ada 14 walls, Bo 9 walls and 2 more". */
export function describeFriends(info: ModeInfo, friends: readonly Opponent[], most: number): string {
  const scores = friends.slice(0, most).map((friend) => `${isolated(friend.name)} ${describeRun(info, friend)}`);
  return scores.join(', ') + (friends.length > most ? ` and ${friends.length - most} more` : '');
}
