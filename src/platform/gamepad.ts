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

/** Browsers send no events for a pad's buttons, so they are read once a frame. */
export class Gamepads {
  private readonly held = new Set<PadButton>();
  private connected = 0;

  constructor(private readonly listener: PadListener) {
    addEventListener('gamepadconnected', () => {
      if (this.connected++ === 0) this.pollEachFrame();
    });
    addEventListener('gamepaddisconnected', () => {
      this.connected = Math.max(0, this.connected - 1);
      listener.unplugged();
    });
  }

  /** The stage also calls this just before its ticks, so that a press doesn't wait a frame. */
  poll(): void {
    if (this.connected === 0 && this.held.size === 0) return;
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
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
    if (this.connected > 0) requestAnimationFrame(() => this.pollEachFrame());
    this.poll();
  }
}

function isPressed(pad: Gamepad, button: PadButton, leastTilt: number): boolean {
  const [axis, sign] = STICK[button] ?? [0, 0];
  return Boolean(pad.buttons[BUTTONS[button]]?.pressed) || (pad.axes[axis] ?? 0) * sign > leastTilt;
}
