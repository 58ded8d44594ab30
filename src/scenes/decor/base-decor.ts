import type { GameEvent } from '../../components/events';
import type { Decor, Surround, View } from '../view';
import { Particles } from './particles';

/** After an impact the picture holds still for this long, so that the player sees what hit. */
export const FREEZE_SECONDS = 0.22;
const SHAKE_SECONDS = 0.3;
const SHAKES_PER_SECOND = 14;
/** The board that sizes and speeds are written for; others scale from it. */
const REFERENCE_ROWS = 22;

/** What every game's effects share: particles, the shake of an impact, and fireworks for a record. */
export abstract class BaseDecor implements Decor {
  protected readonly particles = new Particles();
  private shaking = { cells: 0, seconds: SHAKE_SECONDS };

  abstract around(view: View, surround: Surround): void;
  abstract behind(view: View): void;
  abstract hear(event: GameEvent, view: View): void;
  /** Whatever the game draws over its level. */
  protected abstract over(view: View, elapsedSeconds: number): void;

  get shake(): number {
    const { cells, seconds } = this.shaking;
    if (seconds < 0 || seconds >= SHAKE_SECONDS) return 0;
    return cells * (1 - seconds / SHAKE_SECONDS) * Math.sin(seconds * SHAKES_PER_SECOND * 2 * Math.PI);
  }

  inFront(view: View, elapsedSeconds: number): void {
    this.shaking.seconds += elapsedSeconds;
    this.over(view, elapsedSeconds);
    this.particles.draw(view, elapsedSeconds);
  }

  celebrate(view: View): void {
    const { columns, rows } = view.world.rules.board;
    const { reward, accent, special } = view.inks;
    const size = rows / REFERENCE_ROWS;
    for (const [index, ink] of [reward, accent, special, reward, accent].entries()) {
      const x = columns * (index % 2 === 0 ? this.particles.any(0.08, 0.25) : this.particles.any(0.75, 0.92));
      const burst = {
        glyphs: '*+*·',
        ink,
        count: 18,
        speed: 13 * size,
        life: 1.2,
        gravity: 3 * size,
        delay: 0.4 + index * 0.4,
      };
      this.particles.burst(view, x, rows * this.particles.any(0.15, 0.6), burst);
    }
  }

  reset(): void {
    this.particles.clear();
    this.shaking.seconds = SHAKE_SECONDS;
  }

  protected jolt(view: View, cells: number, delay = 0): void {
    if (!view.calm) this.shaking = { cells, seconds: -delay };
  }
}

/** `value` brought into the range from 0 up to `length`, for things that loop. */
export function wrap(value: number, length: number): number {
  return ((value % length) + length) % length;
}

/** Swells and fades between two strengths, well under three times a second. */
export function pulse(clock: number, low: number, high: number, perSecond = 1.2): number {
  return low + ((high - low) * (1 + Math.cos(clock * perSecond * 2 * Math.PI))) / 2;
}
