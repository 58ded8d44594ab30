import type { Monitor } from '../../core/monitor';
import { runInSlices } from '../../platform/slices';
import { loadRecording } from '../../platform/storage/replay-stored';
import type { RunStore } from '../../platform/storage/run-store';
import type { ScoredRun } from '../../records/challenge/leaderboard';
import { checkResult } from '../../records/stored-recording';
import type { StoredRun } from '../../records/stored-run';
import { encodeReplayJob, type Replay, readReplay, verifyReplay } from '../../runs/codes/replay-code';
import { REPLAY_ENVELOPE, sealReplay } from '../../runs/codes/replay-envelope';
import type { Recording, Result } from '../../runs/run';
import type { Rival } from '../../runs/run-driver';
import type { ModeSource } from '../../runs/setup/mode';
import type { Notices } from '../notices';

/** A run that has been played through, with its code. It is handed from screen to screen, so that is done only once. */
export interface SharedRun {
  readonly code: string;
  readonly replay: Replay;
  readonly result: Result;
  /** When it is watched from a challenge: whose run it is, and the others that fly beside it. */
  readonly challenge?: { readonly name: string; readonly rivals: readonly (Rival & ScoredRun)[] };
}

/** Takes a link, a bare code or the text of a replay file. */
export async function readSharedRun(
  modes: ModeSource,
  notices: Notices,
  text: string,
  until?: AbortSignal,
): Promise<SharedRun> {
  const unverified = await readReplay(modes, text);
  const result = await notices.withProgress(
    'Checking the replay',
    (monitor) => runInSlices(verifyReplay(unverified), monitor),
    until,
  );
  // Sealed anew, without whatever a chat or a file put round it.
  const code = sealReplay(REPLAY_ENVELOPE.open(text), unverified.replay.setup);
  return { code, replay: unverified.replay, result };
}

export async function shareStored(
  store: RunStore,
  run: StoredRun,
  monitor: Monitor,
  known?: Recording,
): Promise<SharedRun> {
  const recording = known ?? (await loadRecording(store, run));
  const replay = { ...recording, speed: run.speed, practice: run.origin === 'practice' };
  const { code, result } = await runInSlices(encodeReplayJob(replay), monitor);
  checkResult(run, replay, result);
  return { code, replay, result };
}
