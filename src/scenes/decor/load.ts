import type { GameId } from '../../games/catalog';
import type { Decor } from '../view';

const DECORS: Readonly<Partial<Record<GameId, () => Promise<Decor>>>> = {
  'falling-money': async () => new (await import('./money/money-decor')).MoneyDecor(),
  'sky-fight': async () => new (await import('./sky/sky-decor')).SkyDecor(),
  'flappy-block': async () => new (await import('./factory/factory-decor')).FactoryDecor(),
};

export async function loadDecor(game: GameId): Promise<Decor | null> {
  return DECORS[game]?.() ?? null;
}
