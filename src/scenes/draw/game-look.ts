import type { World } from '../../components/world/world';
import type { GamePalettes, Palette, ThemeId } from '../../theme/palettes';
import type { NamedInks } from './inks';
import type { UprightFit } from './layout';
import type { Scenery } from './scenery';
import type { View } from './view';

/** All that a player must see in order to play a game. It loads before the ready screen. `Own` is the game's world. */
export interface GameLook<Own extends World = World> {
  /** An ink for each name that the game puts in `Glyphs.ink`, and any more that its drawing needs. */
  inks(palette: Palette, theme: ThemeId): NamedInks;
  /** How a wide board grows in an upright window. Without it, the board keeps its shape. */
  readonly upright?: UprightFit;
  /** The name of the ink for the player or a ghost, where that changes during a run. */
  playerInk?(world: Own): string;
  /** Drawn over the scenery and under the level. */
  underLevel?(view: View<Own>): void;
  /** What belongs to the player alone. On a board that a party shares, it is drawn for each. */
  overPlayer?(view: View<Own>): void;
  /** Drawn over the level, the player and the effects. */
  overLevel?(view: View<Own>): void;
}

/** The part of a game's manifest that drawing uses. */
export interface GameVisuals {
  readonly palettes: GamePalettes;
  loadLook(): Promise<GameLook>;
  loadScenery?(): Promise<Scenery>;
}
