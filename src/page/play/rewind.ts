import { clamp, seconds } from '../../core/units';

const REWIND_TICKS = seconds(3);
/** A run must outlive the last loss by this much to have got past it. */
const PAST_TICKS = seconds(1);

/** The inputs that are kept, and the tick of the loss that the player is trying to get past. */
export interface Rewind {
  readonly inputs: Uint8Array;
  readonly lossTick: number;
}

/**
 * Where a rewind of these inputs lands: three seconds back, and no later than `latestTick`. A player who hasn't got past
 * the loss that they last rewound from goes back further each time, but not out of the section that they are in.
 */
export function rewindOf(
  inputs: Uint8Array,
  last: Rewind | undefined,
  latestTick = inputs.length,
  sectionStart = 0,
): Rewind {
  const isStuck = last !== undefined && inputs.length <= last.lossTick + PAST_TICKS;
  const further = Math.max(sectionStart, (isStuck ? last.inputs : inputs).length - REWIND_TICKS);
  const tick = clamp(latestTick, 0, further);
  return { inputs: inputs.slice(0, tick), lossTick: isStuck ? last.lossTick : inputs.length };
}
