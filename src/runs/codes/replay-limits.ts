import { Refusal } from '../../core/refusal';
import { seconds } from '../../core/units';

export const REPLAY_LIMITS = {
  /** Two hours of play at full speed. */
  ticks: seconds(2 * 60 * 60),
  unpackedBytes: 1024 * 1024,
  /** Bytes of a file, or characters of a text. Room for the largest code, saved as UTF-16. */
  textSize: 4 * 1024 * 1024,
} as const;

export function checkTicks(ticks: number): void {
  if (ticks > REPLAY_LIMITS.ticks) throw new Refusal('This run is longer than 2 hours, the limit for a replay.');
}
