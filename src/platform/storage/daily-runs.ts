import { RUN_INDEXES } from '../../records/run-collection';
import type { StoredRun } from '../../records/stored-run';
import { findRuns } from './run-indexes';
import type { RunStore } from './run-store';

/** Every day on which the player played one of that day's dailies. No run is read. */
export function daysPlayed({ items, modes }: RunStore): Promise<Set<string>> {
  return items.read('runs', async ({ store, waiting }) => {
    const days = new Set(waiting.flatMap((run) => RUN_INDEXES.daily(run, modes) ?? []).map(String));
    let cursor = await store.index('daily').openKeyCursor(null, 'nextunique');
    for (; cursor; cursor = await cursor.continue()) days.add(String(cursor.key));
    return days;
  });
}

/** The runs on a day's dailies, in any mode, that were played on that day. */
export function runsOfDay({ items }: RunStore, day: string): Promise<StoredRun[]> {
  const range = (): IDBKeyRange => IDBKeyRange.only(day);
  return items.read('runs', async (view) => (await findRuns(view, { index: 'daily', range })).runs);
}
