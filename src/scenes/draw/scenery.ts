import type { GameEvent } from '../../components/events';
import type { World } from '../../components/world/world';
import type { GameColours, Palette, ThemeId } from '../../theme/palettes';
import type { NamedInks } from './inks';
import type { Bounds } from './layout';
import type { View } from './view';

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
export interface Scenery<Own extends World = World> {
  /** Each gives a place, or fetches it. The next one is asked for as soon as a run is under way. */
  readonly places: readonly (() => Place<Own> | Promise<Place<Own>>)[];
  /** The index of the place that the run has reached. Past the last, they come round again. */
  placeIndex(world: Own): number;
  /** Starts the effects of an event. */
  onEvent(event: GameEvent, view: View<Own>): void;
  /** Drawn over the place and under the level. */
  underLevel?(view: View<Own>): void;
  /** Draws the player, instead of the engine. */
  drawPlayer?(view: View<Own>): void;
  /** Moves the effects on, and draws them over the player. */
  drawEffects(view: View<Own>, elapsedSeconds: number): void;
  /** Marks a new record. */
  celebrate(view: View<Own>): void;
  /** Forgets the last run's effects. */
  reset(): void;
  /** How far the board is shaken aside, in cells. */
  readonly shake: number;
}
