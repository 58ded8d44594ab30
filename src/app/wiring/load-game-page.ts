import { GAMES } from '../../games';
import type { GamePage } from '../../page/catalog/game-page';

/** Empty for a game that adds nothing to the page. */
export async function loadGamePage(gameId: string): Promise<GamePage> {
  return (await GAMES.find(({ id }) => id === gameId)?.loadPage?.()) ?? {};
}
