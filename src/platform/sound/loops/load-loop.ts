import type { GameId } from '../../../games/catalog';
import type { Tune } from '../tune';

const LOOPS: Readonly<Record<GameId, () => Promise<Tune>>> = {
  'falling-money': async () => (await import('./falling-money')).SMALL_CHANGE,
  'sky-fight': async () => (await import('./sky-fight')).TAILWIND,
  'flappy-block': async () => (await import('./flappy-block')).THIS_WAY_UP,
};

export function loadLoop(game: GameId): Promise<Tune> {
  return LOOPS[game]();
}
