import type { GameCli } from './game-cli';
import type { GameInfo } from './game-info';
import type { GamePage } from './game-page';

/** All that the arcade knows of a game until it is opened. It loads with the menu, so it fetches the rest. */
export interface GameManifest extends GameInfo {
  loadPage?(): Promise<GamePage>;
  loadCli?(): Promise<GameCli>;
}
