import { type ReadonlySignal, untracked } from '@preact/signals';
import { followClock } from '../../page/clock';
import type { Needs } from '../../page/services';
import { dayOf } from '../../runs/setup/daily';
import type { Play } from './play';

/**
 * A run keeps the day and the speed that it started with. Until it starts it follows them, and the stored records.
 * Gives the time, to the minute.
 */
export function keepReadyScreenCurrent(
  play: Play,
  { keyboard, store, settings, stage, visit }: Needs<'keyboard' | 'store' | 'settings' | 'stage' | 'visit'>,
): ReadonlySignal<number> {
  const nowMs = followClock({ keyboard, visit });
  visit.effect(() => {
    const { plan, ranking } = play.attempt.value;
    if (play.phase.value !== 'ready' || stage.isLent.value) return;
    // An earlier day's daily that was asked for by its seed, or came in a link, stays as it is.
    if (plan.day && plan.day < dayOf(nowMs.value) && play.nextPlan().day !== plan.day) untracked(() => play.begin());
    else if (!plan.rewind && ranking.speed !== settings.current.value.speed) untracked(() => play.begin(plan));
  });
  visit.onEnd(store.onChange(() => play.phase.peek() === 'ready' && play.attempt.peek().readStore()));
  return nowMs;
}
