import type { Catalog } from '../../page/catalog/catalog';
import type { DailyMode } from '../../records/daily/calendar';
import { SEEDS } from '../../runs/setup/level';

/**
 * The modes that have a daily, in the order of their turns: each game's first, then each game's second.
 * Each is named with its seeds, so that the catalog gives the title and the measure that it has on them.
 */
export function dailyModes({ games }: Catalog): DailyMode[] {
  return games
    .flatMap(({ id: game, modes }) => modes.map((info, depth) => ({ game, info, depth })))
    .filter(({ info }) => info.levelKinds.includes(SEEDS.name))
    .sort((a, b) => a.depth - b.depth)
    .map(({ game, info: { id: mode, takesDailyTurn } }) => ({ game, mode, level: null, takesDailyTurn }));
}
