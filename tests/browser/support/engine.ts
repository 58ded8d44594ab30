// The rules and the pilot, for browser tests to plan their key presses with.

import { roomSetup, seedSetup, stylesOf } from '../../../harness/modes';
import { fly as flyWith } from '../../../src/pilot/pilot';
import type { Setup } from '../../../src/runs/setup/mode';

export { challengeCodeOf } from '../../../harness/challenge-code';
export { gifFrames, gifSize, measureGif } from '../../../harness/gif';
export { catalog, courseSetup, roomSetup, seedSetup } from '../../../harness/modes';
export { rivalsOf } from '../../../harness/players/rivals';
export { finishJob } from '../../../src/core/job';
export { CELL } from '../../../src/core/units';
export { writeBackup } from '../../../src/records/backup/write-backup';
export { storedRunOf } from '../../../src/records/stored-run';
export { decodeReplay, encodeReplay } from '../../../src/runs/codes/replay-code';
export { Run } from '../../../src/runs/run';
export { backupFile, holdingsOf } from '../../support/stored-runs';

export function fly(setup: Setup, options?: Parameters<typeof flyWith>[2]) {
  return flyWith(setup, stylesOf(setup), options);
}

/** The seed or room that the page has open, from what `inspect()` gave. */
export function setupOf({ game, mode, rules, seed, room }) {
  return room ? roomSetup(room) : seedSetup({ game, mode, rules }, seed);
}
