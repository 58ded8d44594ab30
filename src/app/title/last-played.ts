import type { Catalog } from '../../page/catalog/catalog';
import type { GameInfo } from '../../page/catalog/game-info';
import type { SettingsStore } from '../../platform/settings-store';
import type { RankingQuery } from '../../records/ranking';
import { type ModeName, newestRules } from '../../runs/setup/mode';

/** The mode of a game that was played last, or else its first. */
export function lastModeOf({ id: game, modes }: GameInfo, settings: SettingsStore): ModeName {
  const last = settings.current.peek().lastPlayed.find((name) => name.game === game);
  return { game, mode: (modes.find(({ id }) => id === last?.mode) ?? modes[0]).id };
}

export function mainRanking(catalog: Catalog, { game, mode }: ModeName, settings: SettingsStore): RankingQuery {
  const rules = newestRules(catalog.modeInfo({ game, mode }));
  return { game, mode, rules, speed: settings.current.peek().speed };
}
