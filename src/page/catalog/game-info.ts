import type { PlayerMaker } from '../../pilot/player';
import type { PilotStyles } from '../../pilot/style';
import type { GameSounds } from '../../platform/sound/game-sounds';
import type { Coach } from '../../runs/coach';
import type { GameParty } from '../../runs/party/party-rules';
import type { GamePrompts } from '../../runs/prompt';
import type { ModeInfo, Setup } from '../../runs/setup/mode';
import type { GameLook } from '../../scenes/draw/game-look';
import type { Scenery } from '../../scenes/draw/scenery';
import type { GamePalettes } from '../../theme/palettes';
import type { Tour } from './tour';

/** The part of a game's manifest that any screen may read, through the catalog. */
export interface GameInfo {
  /** As in the address. */
  readonly id: string;
  readonly title: string;
  /** The first is the default. */
  readonly modes: readonly ModeInfo[];
  readonly palettes: GamePalettes;
  /** How long a phone vibrates in live play, in milliseconds, by type of event. */
  readonly vibrations?: Readonly<Partial<Record<string, number>>>;
  loadPilot(): Promise<PilotStyles>;
  /** Its simulated player. Without one, it has no computer rivals. */
  loadPlayer?(): Promise<PlayerMaker>;
  /** Its inks, and whatever else a player must see in order to play. */
  loadLook(): Promise<GameLook>;
  /** A game plays without these five. */
  loadScenery?(): Promise<Scenery>;
  loadSounds?(): Promise<GameSounds>;
  loadPrompts?(): Promise<GamePrompts>;
  loadCoach?(): Promise<Coach>;
  loadParty?(): Promise<GameParty>;
  /** "How it works" on the title is the tour of the first game that has one. */
  loadTour?(): Promise<Tour>;
  /** The names of the panels that its page opens, as in `?panel=`. */
  readonly panels?: readonly string[];
  /** A link that holds a whole level: the word after its `#`, and the letters that start its code. */
  readonly levelLink?: { readonly word: string; readonly letters: string };
  /** A long look at a level for its editor, which runs in the pilot's worker. The report must be plain data. */
  loadLevelCheck?(): Promise<(setup: Setup, styles: PilotStyles) => unknown>;
}
