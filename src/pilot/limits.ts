import { ACTION, IDLE, type Input, STEERING } from '../core/input';
import { seconds } from '../core/units';

/** The pilot changes its input only at the start of a beat. */
export const BEAT_TICKS = seconds(0.05);
/** A thing must have been on screen this long before the pilot knows of it. */
export const REACTION_TICKS = seconds(0.25);
/** This keeps the pilot to six presses in any one second. */
const BEATS_BETWEEN_PRESSES = 4;

export function beats(secondCount: number): number {
  return Math.round(seconds(secondCount) / BEAT_TICKS);
}

/** What the pilot's fingers did on the last beat, and how many beats they need before another press. */
export interface Hands {
  readonly input: Input;
  readonly busyBeats: number;
}

export const RESTED_HANDS: Hands = { input: IDLE, busyBeats: 0 };

/** The hands one beat on. A press that comes too soon after the last is not made. */
export function moveHands({ input, busyBeats }: Hands, wish: Input): Hands {
  const isPress = (wish & ~(input & STEERING)) !== 0;
  if (isPress && busyBeats === 0) return { input: wish, busyBeats: BEATS_BETWEEN_PRESSES - 1 };
  return { input: isPress ? IDLE : wish, busyBeats: Math.max(0, busyBeats - 1) };
}

/** Steering is held for the whole beat; a jump is pressed on its first tick. */
export function inputOnTick(beatInput: Input, tick: number): Input {
  return tick % BEAT_TICKS === 0 ? beatInput : beatInput & ~ACTION;
}
