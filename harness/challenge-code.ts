import { finishJob } from '../src/core/job';
import { encodeChallenge } from '../src/records/challenge/code';
import { enterRun } from '../src/records/challenge/entry';
import { mergeEntries } from '../src/records/challenge/leaderboard';
import { parsePlayer } from '../src/records/challenge/player';
import type { Recording } from '../src/runs/run';

/** The code of a challenge with these runs, by name. */
export function challengeCodeOf(runs: Readonly<Record<string, Recording>>): string {
  const { setup } = Object.values(runs)[0];
  const entries = Object.entries(runs).map(([name, recording]) =>
    finishJob(enterRun({ ...recording, speed: 100, practice: false }, parsePlayer(name))),
  );
  return encodeChallenge({ setup, entries: mergeEntries(setup.info, entries) });
}
