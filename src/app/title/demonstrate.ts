import type { Catalog } from '../../page/catalog/catalog';
import { freshSeed } from '../../page/play/plans';
import { Demonstration } from '../../pilot/demonstration';
import type { ModeName } from '../../runs/setup/mode';
import type { Cabinet } from '../../scenes/stage/stage';

/** Fetches all that the pilot needs to play a mode in its cabinet. */
export async function loadCabinet(catalog: Catalog, name: ModeName): Promise<Omit<Cabinet, 'screen'>> {
  const game = catalog.manifest(name.game);
  const [mode, styles, look] = await Promise.all([catalog.loadMode(name), game.loadPilot(), game.loadLook()]);
  return { game, look, createDriver: () => new Demonstration(mode, styles, freshSeed()) };
}
