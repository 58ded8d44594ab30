import type { World } from '../../components/world/world';
import type { RunStore } from '../../platform/storage/run-store';
import { seedLevel } from '../../runs/setup/level';
import type { Mode, ModeName } from '../../runs/setup/mode';
import { type Parts, partAt } from '../../runs/setup/parts';

/** The furthest part that a real run has come to, on any seed, at any speed and under any version of the rules. */
export async function partReached(
  store: Pick<RunStore, 'modes' | 'rankings' | 'wholeRanking'>,
  name: ModeName,
  parts: Parts,
): Promise<number> {
  let furthest = 1;
  for (const ranking of await store.rankings(name)) {
    if (ranking.level !== null) continue;
    // The best score needn't be the longest run, so all are read.
    const [mode, runs] = await Promise.all([store.modes.loadMode(ranking), store.wholeRanking(ranking)]);
    const table = tableOf(mode);
    for (const { result } of runs) furthest = Math.max(furthest, partAt(parts, table, result));
  }
  return furthest;
}

/** Parts begin at the same places on every seed. */
export function tableOf({ ruleset }: Mode): World['table'] {
  return ruleset.configure(seedLevel(0)).table;
}
