import { formatTime, tenthsOf } from '../core/format';
import { type Control, INPUT_OF } from '../core/input';
import { seconds } from '../core/units';
import type { Fix } from '../runs/coach';

/** Two presses this close together are the same move, made at different times. */
const SAME_MOVE_TICKS = seconds(0.6);
const CONTROLS = Object.keys(INPUT_OF) as Control[];

/** What the way out first does differently from the player. Null if they never part. */
export function findFix(player: Uint8Array, wayOut: Uint8Array): Fix | null {
  const tick = player.findIndex((input, index) => input !== wayOut[index]);
  if (tick < 0) return null;
  const onlyIn = (one: Uint8Array, other: Uint8Array): Control | undefined =>
    CONTROLS.find((control) => one[tick] & ~other[tick] & INPUT_OF[control]);
  // Where each does something that the other doesn't, what was wanted says more than what was done.
  const wanted = onlyIn(wayOut, player);
  const control = wanted ?? (onlyIn(player, wayOut) as Control);
  const bit = INPUT_OF[control];
  if (player[tick - 1] & bit) return { control, fault: wanted ? 'short' : 'long', by: '' };

  const wait = (wanted ? player : wayOut)
    .subarray(tick, tick + SAME_MOVE_TICKS)
    .findIndex((input) => (input & bit) > 0);
  if (wait < 0) return { control, fault: wanted ? 'missing' : 'needless', by: '' };
  return { control, fault: wanted ? 'late' : 'early', by: tenthsOf(wait) > 0 ? formatTime(wait) : 'a split second' };
}
