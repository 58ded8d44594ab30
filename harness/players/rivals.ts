import { parTicks } from '../../src/pilot/pilot';
import { type RivalRun, rivalRuns } from '../../src/pilot/rivals';
import { overParTenths } from '../../src/records/ranking';
import type { Result } from '../../src/runs/run';
import type { Setup } from '../../src/runs/setup/mode';
import { catalog, stylesOf } from '../modes';

export async function rivalsOf(setup: Setup): Promise<RivalRun[]> {
  return rivalRuns(setup, await catalog.manifest(setup.game).loadPlayer(), stylesOf(setup));
}

/** What each result's medal would be judged by: its score, or its tenths of a second over par. */
export function medalValues(setup: Setup, results: readonly Result[]): number[] {
  if (setup.info.measure !== 'par') return results.map(({ score }) => score);
  const par = parTicks(setup, stylesOf(setup));
  return results.map((result) => overParTenths({ result, par }));
}
