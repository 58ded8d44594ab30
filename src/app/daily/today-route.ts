import { gameRoute, type Route } from '../../page/address';
import { DAILY } from '../../page/catalog/choices';
import { SEEDS } from '../../runs/setup/level';
import type { ModeName } from '../../runs/setup/mode';

export function todayRoute({ game, mode }: ModeName): Route {
  return gameRoute({ game, mode }, { kind: SEEDS.name, id: DAILY });
}
