// All that opens a player's saves, in one module, so that a test can build it again with edits to the source.

import { GAMES } from '../../src/games/index';
import { Catalog } from '../../src/page/catalog/catalog';

export { SettingsStore } from '../../src/platform/settings-store';
export { readBackupFile } from '../../src/platform/storage/backup-file';
export { Journal } from '../../src/platform/storage/journal';
export { replayStored } from '../../src/platform/storage/replay-stored';
export { RunStore } from '../../src/platform/storage/run-store';
export { readReplay } from '../../src/runs/codes/replay-code';

// Such a build can import nothing more once it has loaded, so the released rules are fetched now.
async function withRulesLoaded(info) {
  const ruleset = await info.versions[0]();
  return { ...info, versions: info.versions.with(0, async () => ruleset) };
}

export const modes = new Catalog(
  await Promise.all(
    GAMES.map(async (game) => ({ ...game, modes: await Promise.all(game.modes.map(withRulesLoaded)) })),
  ),
);
