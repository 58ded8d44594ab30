import type { GameEvent } from '../../components/events';
import type { World } from '../../components/world/world';
import type { GameColours, Palette, ThemeId } from '../../theme/palettes';
import { Particles } from './effects/particles';
import type { NamedInks } from './inks';
import type { Bounds } from './layout';
import type { View } from './view';

/** After an impact the picture holds still for this long, so that the player sees what hit. */
export const FREEZE_SECONDS = 0.22;
const SHAKE_SECONDS = 0.3;
const SHAKES_PER_SECOND = 14;
/** Fireworks are sized for a board of this many rows, and scaled for others. */
const REFERENCE_ROWS = 22;

/** One backdrop of a game. A run passes through several, and each fades into the next. */
export interface Place<Own extends World = World> {
  readonly name: string;
  /** Instead of the game's own, in the themes that are given. Hazards keep their colours everywhere. */
  readonly colours?: Partial<Record<ThemeId, Pick<GameColours, 'page' | 'board' | 'scenery'>>>;
  /** Added to `view.inks.named` while this place draws. */
  inks?(palette: Palette, theme: ThemeId): NamedInks;
  /**
   * The margins, out to the window's edges. They are a layer of their own, drawn a few times a second and
   * repainted only where something differs. What stands still here costs nothing.
   */
  around?(view: View<Own>, edges: Bounds): void;
  /** The board, behind everything else, on every frame. */
  behind?(view: View<Own>): void;
}

/** A game's places and effects. They load late, and the game can be played without them. */
export abstract class Scenery<Own extends World = World> {
  protected readonly particles = new Particles();
  private shaking = { cells: 0, seconds: SHAKE_SECONDS };

  /** Each gives a place, or fetches it. The next one is asked for as soon as a run is under way. */
  abstract readonly places: readonly (() => Place<Own> | Promise<Place<Own>>)[];
  /** The index of the place that the run has reached. Past the last, they come round again. */
  abstract placeIndex(world: Own): number;
  /** Starts the effects of an event. */
  abstract onEvent(event: GameEvent, view: View<Own>): void;
  /** Drawn over the place and under the level. */
  underLevel?(view: View<Own>): void;
  /** A line or two for the sign beside the board, for news that would be in the way on it. */
  sign?(view: View<Own>): readonly string[];
  /** Draws the player, instead of the engine. */
  drawPlayer?(view: View<Own>): void;
  /** Drawn over the player, and under the particles. */
  overPlayer?(view: View<Own>): void;

  /** How far the board is shaken aside, in cells. */
  get shake(): number {
    const { cells, seconds } = this.shaking;
    if (seconds < 0 || seconds >= SHAKE_SECONDS) return 0;
    return cells * (1 - seconds / SHAKE_SECONDS) * Math.sin(seconds * SHAKES_PER_SECOND * 2 * Math.PI);
  }

  /** Moves the effects on, and draws them over the player. */
  drawEffects(view: View<Own>, elapsedSeconds: number): void {
    this.shaking.seconds += elapsedSeconds;
    this.particles.draw(view, elapsedSeconds);
  }

  /** Fireworks, for a new record. */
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

  /** Forgets the last run's effects. */
  reset(): void {
    this.particles.clear();
    this.shaking.seconds = SHAKE_SECONDS;
  }

  /** Shakes the board by so many cells, after `delay` seconds. */
  protected startShake(view: View, cells: number, delay = 0): void {
    if (!view.reducedMotion) this.shaking = { cells, seconds: -delay };
  }
}
