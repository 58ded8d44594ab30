import type { Catalog } from '../../page/catalog/catalog';
import { SEEDS } from '../../runs/setup/level';
import type { ModeName } from '../../runs/setup/mode';

/** The modes that have a daily, in the order of their turns: each game's first, then each game's second. */
export function dailyModes(catalog: Catalog): ModeName[] {
  const depthOf = (name: ModeName): number => catalog.manifest(name.game).modes.indexOf(catalog.modeInfo(name));
  return catalog.modeNames
    .filter((name) => catalog.modeInfo(name).levelKinds.includes(SEEDS.name))
    .sort((a, b) => depthOf(a) - depthOf(b));
}
