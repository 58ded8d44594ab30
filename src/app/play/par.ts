import type { Catalog } from '../../page/catalog/catalog';
import type { RunStore } from '../../platform/storage/run-store';
import type { Setup } from '../../runs/setup/mode';

/** The pilot's time on a level, in ticks. It is 0 in a mode without par, and if the pilot can't be fetched. */
export async function parOf(catalog: Catalog, setup: Setup): Promise<number> {
  if (setup.info.measure !== 'par') return 0;
  const pilot = await Promise.all([import('../../pilot/pilot'), catalog.loadPilot(setup)]).catch(() => null);
  return pilot ? pilot[0].parTicks(setup, pilot[1]) : 0;
}

/** For runs that were stored, on an earlier visit, before their par was known. */
export function fillInPars(catalog: Catalog, store: RunStore): Promise<void> {
  return store.fillInPars(async (run) => parOf(catalog, await catalog.loadSetup(run)));
}
