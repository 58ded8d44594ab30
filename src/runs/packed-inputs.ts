import { ACTION, directionOf, IDLE, type Input, LEFT, MAGIC, RIGHT, STEERING, steer } from '../core/input';
import { Refusal } from '../core/refusal';

/** What a player can do: let go, hold a direction or press. One byte holds a cue and the wait before it. */
const CUES: readonly Input[] = [IDLE, LEFT, RIGHT, ACTION, MAGIC];
const WAITS_PER_CUE = 50;
/** The bytes after the cues only wait, for this many ticks. */
const LONG_WAITS: readonly number[] = [50, 100, 200, 400, 800, 1600];
const FIRST_LONG_WAIT = CUES.length * WAITS_PER_CUE;

/** Keeps only the changes. Both directions at once count as neither, as they do in a run. */
export function packInputs(inputs: Uint8Array): Uint8Array {
  const packed: number[] = [];
  let lastCueTick = 0;
  const addCue = (cue: Input, tick: number): void => {
    let wait = tick - lastCueTick;
    for (let index = LONG_WAITS.length - 1; index >= 0; index--) {
      for (; wait >= LONG_WAITS[index]; wait -= LONG_WAITS[index]) packed.push(FIRST_LONG_WAIT + index);
    }
    packed.push(CUES.indexOf(cue) * WAITS_PER_CUE + wait);
    lastCueTick = tick;
  };

  let held = IDLE;
  inputs.forEach((input, tick) => {
    const steering = steer(directionOf(input));
    if (steering !== held) addCue(steering, tick);
    held = steering;
    if (input & ACTION) addCue(ACTION, tick);
    if (input & MAGIC) addCue(MAGIC, tick);
  });
  return Uint8Array.from(packed);
}

/** One input a tick again. The caller limits `ticks`. */
export function unpackInputs(packed: Uint8Array, ticks: number): Uint8Array {
  const inputs = new Uint8Array(ticks);
  let held = IDLE;
  let tick = 0;
  for (const byte of packed) {
    const isCue = byte < FIRST_LONG_WAIT;
    const nextTick = tick + (isCue ? byte % WAITS_PER_CUE : LONG_WAITS[byte - FIRST_LONG_WAIT]);
    if (nextTick >= ticks) throw new Refusal('This run is damaged: its key presses go on after its end.');
    inputs.fill(held, tick + 1, nextTick + 1);
    tick = nextTick;
    if (!isCue) continue;
    const cue = CUES[Math.floor(byte / WAITS_PER_CUE)];
    if (cue & (ACTION | MAGIC)) {
      inputs[tick] |= cue;
    } else {
      held = cue;
      inputs[tick] = (inputs[tick] & ~STEERING) | held;
    }
  }
  return inputs.fill(held, tick + 1);
}
