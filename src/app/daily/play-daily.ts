import { gameRoute, type Route } from '../../page/address';
import type { Catalog } from '../../page/catalog/catalog';
import { DAILY } from '../../page/catalog/choices';
import type { Navigation } from '../../page/navigation';
import { loadLate } from '../../platform/load-late';
import { dayOf } from '../../runs/setup/daily';
import { SEEDS } from '../../runs/setup/level';
import type { ModeName } from '../../runs/setup/mode';
import type { Daily } from './read-dailies';

export function todayRoute({ game, mode }: ModeName): Route {
  return gameRoute({ game, mode }, { kind: SEEDS.name, id: DAILY });
}

/** Against the friends who have sent theirs, if any have. */
export async function playDaily(catalog: Catalog, navigation: Navigation, daily: Daily): Promise<void> {
  const { day, setup, challenge } = daily;
  if (!challenge) return navigation.go(day === dayOf(Date.now()) ? todayRoute(setup) : gameRoute(setup, setup.level));
  const { untilLeft } = navigation;
  const { raceStored } = await loadLate(import('../challenge/race-stored'));
  untilLeft?.throwIfAborted();
  await raceStored(catalog, navigation, challenge);
}
