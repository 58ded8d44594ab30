/**
 * All that a player tells a run in one tick, as bits. Keys, pads, fingers, replays and the pilot
 * all come down to this. LEFT and RIGHT are held; ACTION and MAGIC are set on the tick of a press.
 */
export type Input = number;

export const IDLE: Input = 0;
export const LEFT: Input = 1;
export const RIGHT: Input = 2;
export const ACTION: Input = 4;
export const MAGIC: Input = 8;
export const STEERING: Input = LEFT | RIGHT;

/** -1 for left, 1 for right, 0 for neither. */
export function directionOf(input: Input): number {
  return (input & RIGHT ? 1 : 0) - (input & LEFT ? 1 : 0);
}

export function steer(direction: number): Input {
  if (direction === 0) return IDLE;
  return direction < 0 ? LEFT : RIGHT;
}

/** A key, button or touch zone that a mode listens to. */
export type Control = 'left' | 'right' | 'action' | 'magic';

export const INPUT_OF: Readonly<Record<Control, Input>> = { left: LEFT, right: RIGHT, action: ACTION, magic: MAGIC };
