// The rules and the pilot, for browser tests and benchmarks to plan their key presses with.
export { roomSetup } from '../../../src/games/flappy-block/rooms';
export { newSetup } from '../../../src/games/registry';
export { fly } from '../../../src/pilot/pilot';
export { writeBackup } from '../../../src/records/backup';
export { storedRunOf } from '../../../src/records/stored-run';
export { encodeReplay } from '../../../src/runs/replay-code';
export { Run } from '../../../src/runs/run';
