import { seconds } from '../../core/units';
import type { RunPlan } from './plans';

const REWIND_TICKS = seconds(3);
/** A run must outlive the last loss by this much to have got past it. */
const PAST_TICKS = seconds(1);

/**
 * Where a rewind of these inputs lands: three seconds back, and no later than `latestTick`.
 * A player who hasn't got past the loss that they last rewound from goes back further each time.
 */
export function rewindOf(
  inputs: Uint8Array,
  last: RunPlan['rewind'],
  latestTick = inputs.length,
): { inputs: Uint8Array; lossTick: number } {
  const isStuck = last !== undefined && inputs.length <= last.lossTick + PAST_TICKS;
  const tick = Math.min((isStuck ? last.inputs : inputs).length - REWIND_TICKS, latestTick);
  return { inputs: inputs.slice(0, Math.max(0, tick)), lossTick: isStuck ? last.lossTick : inputs.length };
}
