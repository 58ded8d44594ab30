import { computed, type ReadonlySignal, untracked } from '@preact/signals';
import { followClock } from '../../page/clock';
import type { Needs } from '../../page/services';
import { dayOf } from '../../runs/setup/daily';
import { type FriendsNeeds, withFriends } from '../daily/with-friends';
import type { Play } from './play';

/**
 * A run keeps the day and the speed that it started with. Until it starts it follows them, and the stored records.
 * Gives the time, to the minute.
 */
export function keepReadyScreenCurrent(
  play: Play,
  needs: FriendsNeeds & Needs<'keyboard' | 'stage'>,
): ReadonlySignal<number> {
  const { keyboard, store, settings, notices, stage, visit } = needs;
  const nowMs = followClock({ keyboard, visit });
  visit.effect(() => {
    const { plan, ranking } = play.attempt.value;
    if (play.phase.value !== 'ready' || stage.isLent.value) return;
    // An earlier day's daily that was asked for by its seed, or came in a link, stays as it is.
    if (plan.day && plan.day < dayOf(nowMs.value) && play.nextPlan().day !== plan.day) untracked(() => play.begin());
    else if (!plan.rewind && ranking.speed !== settings.current.value.speed) untracked(() => play.begin(plan));
  });
  // Friends' runs for a new day, or from a link in another tab, weren't there when the screen opened.
  const addFriends = async (): Promise<void> => {
    const attempt = play.attempt.peek();
    const { nextPlan } = play;
    const joined = await withFriends(nextPlan, needs);
    visit.signal.throwIfAborted();
    if (joined === nextPlan || play.nextPlan !== nextPlan) return;
    play.nextPlan = joined;
    if (play.attempt.peek() === attempt && play.phase.peek() === 'ready') play.begin();
  };
  const day = computed(() => play.attempt.value.plan.day);
  visit.onEnd(day.subscribe(() => notices.guard(addFriends)));
  visit.onEnd(
    store.onChange(() => {
      if (play.phase.peek() === 'ready') play.attempt.peek().readStore();
      notices.guard(addFriends);
    }),
  );
  return nowMs;
}
