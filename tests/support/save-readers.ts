// All that opens a player's saves, in one module, so that a test can build it again with edits to the source.
import { Catalog } from '../../src/games/catalog';
import { GAMES } from '../../src/games/index';

export { SettingsStore } from '../../src/platform/settings-store';
export { readBackupFile } from '../../src/platform/storage/backup-file';
export { Journal } from '../../src/platform/storage/journal';
export { replayStored } from '../../src/platform/storage/replay-stored';
export { RunStore } from '../../src/platform/storage/run-store';
export { readReplay } from '../../src/runs/replay-code';

export const modes = new Catalog(GAMES);
