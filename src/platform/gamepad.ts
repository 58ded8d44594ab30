export type PadButton = 'left' | 'right' | 'up' | 'down' | 'a' | 'b' | 'x' | 'y' | 'select' | 'start';

export interface PadListener {
  down(button: PadButton): void;
  up(button: PadButton): void;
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

/** Browsers send no events for a pad's buttons, so they are read once a frame. */
export class Gamepads {
  private readonly held = new Set<PadButton>();
  /** Where each pad's axes were first seen, by the pad's index. Null for an axis that has moved since. */
  private readonly restingAxes = new Map<number, (number | null)[]>();
  private connected = 0;
  private isPolling = false;

  constructor(private readonly listener: PadListener) {
    addEventListener('gamepadconnected', () => {
      this.connected++;
      if (!this.isPolling) this.pollEachFrame();
    });
    addEventListener('gamepaddisconnected', ({ gamepad }) => {
      this.restingAxes.delete(gamepad?.index);
      this.connected = Math.max(0, this.connected - 1);
      listener.unplugged();
    });
  }

  /** The stage also calls this just before its ticks, so that a press doesn't wait a frame. */
  poll(): void {
    if (this.connected === 0 && this.held.size === 0) return;
    const pads = navigator
      .getGamepads()
      .flatMap((pad) => (pad ? { buttons: pad.buttons, axes: this.movedAxes(pad) } : []));
    for (const button of Object.keys(BUTTONS) as PadButton[]) {
      const wasDown = this.held.has(button);
      const isDown = pads.some((pad) => isPressed(pad, button, wasDown ? TILT.release : TILT.press));
      if (isDown === wasDown) continue;
      if (isDown) this.held.add(button);
      else this.held.delete(button);
      this.listener[isDown ? 'down' : 'up'](button);
    }
  }

  private pollEachFrame(): void {
    this.isPolling = this.connected > 0;
    if (this.isPolling) requestAnimationFrame(() => this.pollEachFrame());
    this.poll();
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
