import type { StoredRun } from '../../records/stored-run';
import { findRuns } from './run-indexes';
import type { RunStore } from './run-store';

/** Every day on which the player played one of that day's dailies. No run is read. */
export function daysPlayed({ items }: RunStore): Promise<Set<string>> {
  return items.read(async (database) => {
    const days = new Set<string>();
    let cursor = await database.transaction('runs').store.index('daily').openKeyCursor(null, 'nextunique');
    for (; cursor; cursor = await cursor.continue()) days.add(String(cursor.key));
    return days;
  });
}

/** The runs on a day's dailies, in any mode, that were played on that day. */
export function runsOfDay({ items, modes }: RunStore, day: string): Promise<StoredRun[]> {
  const range = (): IDBKeyRange => IDBKeyRange.only(day);
  return items.read(async (database) => (await findRuns(database, { index: 'daily', range }, modes)).runs);
}
