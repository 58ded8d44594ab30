import type { Monitor } from '../../core/monitor';
import { checkResult, storedRecording } from '../../records/stored-recording';
import type { StoredRun } from '../../records/stored-run';
import { type Recording, Run } from '../../runs/run';
import { findLevelKind } from '../../runs/setup/mode';
import { runInSlices } from '../slices';
import type { RunStore } from './run-store';

/** A stored run's recording, not yet played. Whoever plays it passes its result to `checkResult`. */
export async function loadRecording(store: RunStore, run: StoredRun): Promise<Recording> {
  const mode = await store.modes.loadMode(run);
  const level = findLevelKind(mode, run.level.kind)?.isPlayerMade ? await store.level(run.level) : null;
  return storedRecording(run, mode, level?.content);
}

/** A stored run, ready to watch or race. Refuses one that doesn't play back to its stored result. */
export async function replayStored(store: RunStore, run: StoredRun, monitor?: Monitor): Promise<Recording> {
  const recording = await loadRecording(store, run);
  const played = await runInSlices(new Run(recording.setup).playBack(recording.inputs), monitor);
  checkResult(run, recording, played.result());
  return recording;
}
