import { type ReadonlySignal, signal } from '@preact/signals';
import type { Visit } from './visit';

const MINUTE_MS = 60_000;
const CLOCK_READING_MS = 1000;

/** The time, to the minute, for as long as a visit lasts. */
export function followClock(visit: Visit): ReadonlySignal<number> {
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
