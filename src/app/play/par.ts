import type { Catalog } from '../../games/catalog';
import type { Setup } from '../../runs/mode';

/** The pilot's time on a level, in ticks. It is 0 in a mode without par, and if the pilot can't be fetched. */
export async function parOf(catalog: Catalog, setup: Setup): Promise<number> {
  if (setup.info.measure !== 'par') return 0;
  const pilot = await Promise.all([import('../../pilot/pilot'), catalog.loadPilot(setup)]).catch(() => null);
  return pilot ? pilot[0].parTicks(setup, pilot[1]) : 0;
}
