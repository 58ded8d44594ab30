import type { RunStore } from '../../platform/storage/run-store';
import type { StoredRun } from '../../records/stored-run';
import type { Recording } from '../../runs/run';
import type { SetupData } from '../../runs/setup/mode';

/** One of the player's own runs. One that has just been played has its recording, so it needs no storage. */
export interface OwnRun {
  readonly run: StoredRun;
  readonly recording?: Recording;
}

/** The player's ranked runs on a level, at any speed. */
export async function ownRunsOn(store: RunStore, setup: SetupData): Promise<StoredRun[]> {
  return (await store.runsOnLevel(setup, setup.level)).filter(({ rules }) => rules === setup.rules);
}
