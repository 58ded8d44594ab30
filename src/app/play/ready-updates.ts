import { type ReadonlySignal, signal, untracked } from '@preact/signals';
import { dayOf } from '../../runs/daily';
import type { Needs } from '../services';
import type { Visit } from '../visit';
import type { Play } from './play';

const MINUTE_MS = 60_000;
const CLOCK_READING_MS = 1000;

/**
 * A run keeps the day and the speed that it started with. Until it starts it follows them, and the stored records.
 * Gives the time, to the minute.
 */
export function keepReadyScreenCurrent(
  play: Play,
  { store, settings, visit }: Needs<'store' | 'settings' | 'visit'>,
): ReadonlySignal<number> {
  const nowMs = followClock(visit);
  visit.effect(() => {
    const { plan, ranking } = play.attempt.value;
    if (play.phase.value !== 'ready') return;
    if (plan.day && !plan.rivals && plan.day < dayOf(nowMs.value)) untracked(() => play.begin());
    else if (!plan.rewind && ranking.speed !== settings.current.value.speed) untracked(() => play.begin(plan));
  });
  visit.onEnd(store.onChange(() => play.phase.peek() === 'ready' && play.attempt.peek().readStore()));
  return nowMs;
}

function followClock(visit: Visit): ReadonlySignal<number> {
  const nowMs = signal(0);
  const read = (): void => {
    nowMs.value = Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS;
  };
  const timer = setInterval(read, CLOCK_READING_MS);
  visit.onEnd(() => clearInterval(timer));
  // Timers sleep with the device, so the clock is also read before a press is acted on.
  for (const press of ['keydown', 'pointerdown'])
    addEventListener(press, read, { capture: true, signal: visit.signal });
  read();
  return nowMs;
}
