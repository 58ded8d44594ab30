import type { Route } from '../../page/address';
import type { Catalog } from '../../page/catalog/catalog';
import type { ModeName } from '../../runs/setup/mode';

/** Whose levels of a kind a panel lists: those of the mode that it opens over, or else of the first that has any. */
export function modeWithLevels(catalog: Catalog, kind: string, beneath: Route | undefined): ModeName {
  const names = [...(beneath?.kind === 'game' ? [beneath] : []), ...catalog.modeNames];
  const { game, mode } = names.find((name) => catalog.modeInfo(name).levelKinds.includes(kind)) as ModeName;
  return { game, mode };
}
