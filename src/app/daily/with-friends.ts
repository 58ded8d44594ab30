import type { RunPlan } from '../../page/play/plans';
import type { Needs } from '../../page/services';
import { challengeId } from '../../records/challenge/collection';

export type FriendsNeeds = Needs<'store' | 'settings' | 'notices' | 'navigation' | 'sharing' | 'visit'>;

/**
 * Makes a daily a race against the friends who have sent theirs. Every way into a daily comes through here, but for a
 * challenge's link, which is that race already. With no friends to add, it gives `nextPlan` itself.
 */
export async function withFriends(nextPlan: () => RunPlan, needs: FriendsNeeds): Promise<() => RunPlan> {
  const { setup, origin, day, race, rivals } = nextPlan();
  if (origin !== 'daily' || race) return nextPlan;
  const stored = await needs.notices.fromStorage(needs.store.items.get('challenges', challengeId(setup)), null);
  if (!stored) return nextPlan;
  const { raceFriends } = await import('../challenge/open-challenge');
  const friends = await raceFriends(setup, stored, rivals, needs);
  if (!friends) return nextPlan;
  return () => {
    const plan = nextPlan();
    return plan.day === day ? friends.plan : plan;
  };
}
