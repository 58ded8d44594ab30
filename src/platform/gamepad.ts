export type PadButton = 'left' | 'right' | 'up' | 'down' | 'a' | 'b' | 'x' | 'y' | 'select' | 'start';

export interface PadListener {
  /** `index` tells one pad from another. */
  down(button: PadButton, index: number): void;
  up(button: PadButton, index: number): void;
  unplugged(): void;
}

/** By their numbers in the standard mapping. */
const BUTTONS: Readonly<Record<PadButton, number>> = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
const STICK: Readonly<Partial<Record<PadButton, readonly [axis: number, sign: number]>>> = {
  left: [0, -1],
  right: [0, 1],
  up: [1, -1],
  down: [1, 1],
};
/** A stick lets go later than it takes hold, so one resting near the line doesn't chatter. */
const TILT = { press: 0.55, release: 0.35 };
/** More than an axis at rest wavers by. */
const LEAST_MOVEMENT = 0.2;
/** Shorter than the quickest tap. Asking for frames instead would keep the browser's compositor awake. */
const POLL_MS = 20;

/** Browsers send no events for a pad's buttons, so they are read on a timer while one is connected. */
export class Gamepads {
  /** By the pad's index. */
  private readonly held: Set<PadButton>[] = [];
  /** Where each pad's axes were first seen, by the pad's index. Null for an axis that has moved since. */
  private readonly restingAxes = new Map<number, (number | null)[]>();
  private connected = 0;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly listener: PadListener) {
    addEventListener('gamepadconnected', () => {
      if (this.connected++ === 0) this.timer = setInterval(() => document.hidden || this.poll(), POLL_MS);
      this.poll();
    });
    addEventListener('gamepaddisconnected', ({ gamepad }) => {
      this.restingAxes.delete(gamepad?.index);
      this.connected = Math.max(0, this.connected - 1);
      if (this.connected === 0) clearInterval(this.timer);
      this.poll();
      listener.unplugged();
    });
  }

  /** The stage also calls this just before its ticks, so that a press doesn't wait a frame. */
  poll(): void {
    if (this.connected === 0 && !this.held.some(({ size }) => size > 0)) return;
    const pads = navigator.getGamepads();
    for (let index = 0; index < Math.max(pads.length, this.held.length); index++) this.pollPad(pads[index], index);
  }

  /** A pad that has gone lets go of its buttons. */
  private pollPad(pad: Gamepad | null | undefined, index: number): void {
    this.held[index] ??= new Set();
    const held = this.held[index];
    const state = pad && { buttons: pad.buttons, axes: this.movedAxes(pad) };
    for (const button of Object.keys(BUTTONS) as PadButton[]) {
      const wasDown = held.has(button);
      const isDown = !!state && isPressed(state, button, wasDown ? TILT.release : TILT.press);
      if (isDown === wasDown) continue;
      held[isDown ? 'add' : 'delete'](button);
      this.listener[isDown ? 'down' : 'up'](button, index);
    }
  }

  /** Pedals and throttles rest at one end, so an axis reads as centred until it has been seen to move. */
  private movedAxes({ index, axes }: Gamepad): number[] {
    const resting = (this.restingAxes.get(index) ?? axes).map((rest, axis) =>
      rest !== null && Math.abs(axes[axis] - rest) < LEAST_MOVEMENT ? rest : null,
    );
    this.restingAxes.set(index, resting);
    return axes.map((tilt, axis) => (resting[axis] === null ? tilt : 0));
  }
}

function isPressed(pad: Pick<Gamepad, 'buttons' | 'axes'>, button: PadButton, leastTilt: number): boolean {
  const [axis, sign] = STICK[button] ?? [0, 0];
  return Boolean(pad.buttons[BUTTONS[button]]?.pressed) || (pad.axes[axis] ?? 0) * sign > leastTilt;
}
