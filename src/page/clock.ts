import { type ReadonlySignal, signal } from '@preact/signals';
import { MINUTE_MS } from '../runs/setup/daily';
import type { Needs } from './services';

const CLOCK_READING_MS = 1000;

/** The time, to the minute, for as long as a visit lasts. */
export function followClock({ keyboard, visit }: Needs<'keyboard' | 'visit'>): ReadonlySignal<number> {
  const nowMs = signal(0);
  const read = (): void => {
    nowMs.value = Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS;
  };
  const timer = setInterval(read, CLOCK_READING_MS);
  visit.onEnd(() => clearInterval(timer));
  // Timers sleep with the device, so the clock is also read before a press is acted on.
  visit.onEnd(keyboard.hearFirst(read));
  addEventListener('pointerdown', read, { capture: true, signal: visit.signal });
  read();
  return nowMs;
}
