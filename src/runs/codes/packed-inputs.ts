import { ACTION, directionOf, IDLE, type Input, LEFT, MAGIC, RIGHT, STEERING, steer } from '../../core/input';
import { Refusal } from '../../core/refusal';

/** What a player can do: let go, hold a direction or press. One byte holds such a change and the wait before it. */
const CHANGES: readonly Input[] = [IDLE, LEFT, RIGHT, ACTION, MAGIC];
const WAITS_PER_CHANGE = 50;
/** The bytes after the changes only wait, for this many ticks. */
const LONG_WAITS: readonly number[] = [50, 100, 200, 400, 800, 1600];
const FIRST_LONG_WAIT = CHANGES.length * WAITS_PER_CHANGE;

/** Keeps only the changes. Both directions at once count as neither, as they do in a run. */
export function packInputs(inputs: Uint8Array): Uint8Array {
  const packed: number[] = [];
  let lastChangeTick = 0;
  const addChange = (change: Input, tick: number): void => {
    let wait = tick - lastChangeTick;
    for (let index = LONG_WAITS.length - 1; index >= 0; index--) {
      for (; wait >= LONG_WAITS[index]; wait -= LONG_WAITS[index]) packed.push(FIRST_LONG_WAIT + index);
    }
    packed.push(CHANGES.indexOf(change) * WAITS_PER_CHANGE + wait);
    lastChangeTick = tick;
  };

  let held = IDLE;
  inputs.forEach((input, tick) => {
    const steering = steer(directionOf(input));
    if (steering !== held) addChange(steering, tick);
    held = steering;
    if (input & ACTION) addChange(ACTION, tick);
    if (input & MAGIC) addChange(MAGIC, tick);
  });
  return Uint8Array.from(packed);
}

/** One input a tick again. The caller limits `ticks`. */
export function unpackInputs(packed: Uint8Array, ticks: number): Uint8Array {
  const inputs = new Uint8Array(ticks);
  let held = IDLE;
  let tick = 0;
  for (const byte of packed) {
    const isChange = byte < FIRST_LONG_WAIT;
    const nextTick = tick + (isChange ? byte % WAITS_PER_CHANGE : LONG_WAITS[byte - FIRST_LONG_WAIT]);
    if (nextTick >= ticks) throw new Refusal('This run is damaged: its key presses go on after its end.');
    inputs.fill(held, tick + 1, nextTick + 1);
    tick = nextTick;
    if (!isChange) continue;
    const change = CHANGES[Math.floor(byte / WAITS_PER_CHANGE)];
    if (change & (ACTION | MAGIC)) {
      inputs[tick] |= change;
    } else {
      held = change;
      inputs[tick] = (inputs[tick] & ~STEERING) | held;
    }
  }
  return inputs.fill(held, tick + 1);
}
