import type { Monitor } from '../../core/monitor';
import { storedRecording } from '../../records/stored-recording';
import type { StoredRun } from '../../records/stored-run';
import type { Recording } from '../../runs/run';
import { findLevelKind } from '../../runs/setup/mode';
import { runInSlices } from '../slices';
import type { RunStore } from './run-store';

/** A stored run, ready to watch, race or share. Refuses one that doesn't play back to its stored result. */
export async function replayStored(store: RunStore, run: StoredRun, monitor?: Monitor): Promise<Recording> {
  const mode = await store.modes.loadMode(run);
  const level = findLevelKind(mode, run.level.kind)?.isPlayerMade ? await store.level(run.level) : null;
  return runInSlices(storedRecording(run, mode, level?.content), monitor);
}
