import { beforeEach, expect, test, vi } from 'vitest';
import { catalog, seedSetup } from '../../harness/modes';
import { Notices } from '../../src/page/notices';
import { prepareShare } from '../../src/page/sharing/share';
import { shareStored } from '../../src/page/sharing/shared-run';
import { RunStore } from '../../src/platform/storage/run-store';
import { storedRunOf } from '../../src/records/stored-run';
import { Run } from '../../src/runs/run';
import { setupData } from '../../src/runs/setup/mode';
import { anEntry } from '../support/challenges';
import { useFakeDatabase } from '../support/fake-database';

useFakeDatabase();
beforeEach(() => void vi.stubGlobal('location', new URL('https://arcade.example/')));

const setup = seedSetup({ game: 'sky-fight', mode: 'classic' }, 1);
const lost = Run.replay({ setup, inputs: new Uint8Array(20_000) });
const stored = storedRunOf(lost, { speed: 100, par: 0, origin: 'chosen', name: '', date: 0 });

async function shareChallenge(store: RunStore, run, options = {}) {
  await store.save(run, setup.level);
  const settings = { current: { peek: () => ({ playerId: 1, name: 'Ada' }) } };
  return prepareShare({ catalog, store, settings, notices: new Notices() } as never, setupData(setup), options, {});
}

const WAYS = [
  ['a challenge', shareChallenge],
  ['a replay', (store, run) => shareStored(store, run, {})],
] as const;

test.each(WAYS)('sharing a stored run as %s plays it once', async (_, share) => {
  const step = vi.spyOn(Run.prototype, 'step');
  await share(new RunStore(catalog), stored);
  expect(step).toHaveBeenCalledTimes(lost.world.tick);
});

test.each(WAYS)('a stored run that comes to another result is not shared as %s', async (_, share) => {
  const edited = { ...stored, result: { ...stored.result, score: stored.result.score + 1 } };
  await expect(share(new RunStore(catalog), edited)).rejects.toThrow("doesn't play back to its saved result");
});

test('one who joins a full challenge last is told of its limit, and which of two namesakes is left out', async () => {
  const entries = [...'ABCDEFBB'].map((name, id) => anEntry(name, 9000 - id, { player: { id: id + 2, name } }));
  const { warning } = await shareChallenge(new RunStore(catalog), stored, { entries });
  expect(warning).toBe('The link is ready. A challenge holds 8 players, so it leaves out B (3).');
});
