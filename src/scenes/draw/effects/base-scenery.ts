import type { GameEvent } from '../../../components/events';
import type { World } from '../../../components/world/world';
import type { Scenery } from '../scenery';
import type { View } from '../view';
import { Particles } from './particles';

/** After an impact the picture holds still for this long, so that the player sees what hit. */
export const FREEZE_SECONDS = 0.22;
const SHAKE_SECONDS = 0.3;
const SHAKES_PER_SECOND = 14;
/** Fireworks are sized for a board of this many rows, and scaled for others. */
const REFERENCE_ROWS = 22;

/** What every game's scenery shares: particles, the shake of an impact, and fireworks for a record. */
export abstract class BaseScenery<Own extends World> implements Scenery<Own> {
  abstract readonly places: Scenery<Own>['places'];
  protected readonly particles = new Particles();
  private shaking = { cells: 0, seconds: SHAKE_SECONDS };

  abstract placeIndex(world: Own): number;
  abstract onEvent(event: GameEvent, view: View<Own>): void;
  /** Drawn over the player, and under the particles. */
  protected overPlayer?(view: View<Own>): void;

  get shake(): number {
    const { cells, seconds } = this.shaking;
    if (seconds < 0 || seconds >= SHAKE_SECONDS) return 0;
    return cells * (1 - seconds / SHAKE_SECONDS) * Math.sin(seconds * SHAKES_PER_SECOND * 2 * Math.PI);
  }

  drawEffects(view: View<Own>, elapsedSeconds: number): void {
    this.shaking.seconds += elapsedSeconds;
    this.overPlayer?.(view);
    this.particles.draw(view, elapsedSeconds);
  }

  celebrate(view: View<Own>): void {
    const { particles } = this;
    const { rows } = view.world.config.board;
    const { reward, accent, special } = view.inks;
    const size = rows / REFERENCE_ROWS;
    for (const [index, ink] of [reward, accent, special, reward, accent].entries()) {
      const x = view.columnsShown * (index % 2 === 0 ? particles.between(0.08, 0.25) : particles.between(0.75, 0.92));
      const burst = { glyphs: '*+*·', ink, count: 18, speed: 13 * size, life: 1.2, gravity: 3 * size };
      particles.burst(view, x, rows * particles.between(0.15, 0.6), { ...burst, delay: 0.4 + index * 0.4 });
    }
  }

  reset(): void {
    this.particles.clear();
    this.shaking.seconds = SHAKE_SECONDS;
  }

  /** Shakes the board by so many cells, after `delay` seconds. */
  protected startShake(view: View, cells: number, delay = 0): void {
    if (!view.reducedMotion) this.shaking = { cells, seconds: -delay };
  }
}
