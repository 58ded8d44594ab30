import type { PilotStyles } from '../../pilot/style';
import type { GameSounds } from '../../platform/sound/game-sounds';
import type { GamePrompts } from '../../runs/prompt';
import type { ModeInfo } from '../../runs/setup/mode';
import type { GameLook } from '../../scenes/draw/game-look';
import type { Scenery } from '../../scenes/draw/scenery';
import type { GamePalettes } from '../../theme/palettes';

/** All that the arcade knows of a game until it is opened. It loads with the menu, so it fetches the rest. */
export interface GameManifest {
  /** As in the address. */
  readonly id: string;
  readonly title: string;
  /** The first is the default. */
  readonly modes: readonly ModeInfo[];
  readonly palettes: GamePalettes;
  /** How long a phone vibrates in live play, in milliseconds, by type of event. */
  readonly vibrations?: Readonly<Partial<Record<string, number>>>;
  loadPilot(): Promise<PilotStyles>;
  /** Its inks, and whatever else a player must see in order to play. */
  loadLook(): Promise<GameLook>;
  /** A game plays without these three. */
  loadScenery?(): Promise<Scenery>;
  loadSounds?(): Promise<GameSounds>;
  loadPrompts?(): Promise<GamePrompts>;
}
