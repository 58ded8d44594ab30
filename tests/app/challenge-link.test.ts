import { expect, test } from 'vitest';
import { challengeCodeOf } from '../../harness/challenge-code';
import { openChallenge, readChallengeLink } from '../../src/app/challenge/open-challenge';
import { Notices } from '../../src/page/notices';
import { type Memory, Visit } from '../../src/page/visit';
import { RunStore } from '../../src/platform/storage/run-store';
import { DEFAULT_SETTINGS } from '../../src/records/settings';
import { useFakeDatabase } from '../support/fake-database';
import { catalog, seedSetup } from '../support/modes';

useFakeDatabase();

const setup = seedSetup({ game: 'sky-fight', mode: 'classic' }, 1);
const code = challengeCodeOf({ Ada: { setup, inputs: new Uint8Array(200) } });

async function open(store: RunStore, visit: Visit) {
  const needs = { store, visit, notices: new Notices(), settings: { current: { peek: () => DEFAULT_SETTINGS } } };
  return openChallenge(await readChallengeLink(catalog, code), needs as never);
}

test('going Back to a removed challenge races it without storing it, and opening its link afresh stores it', async () => {
  const store = new RunStore(catalog);
  const historyEntry: Memory = new Map();
  await open(store, new Visit(historyEntry));
  expect(await store.items.count('challenges')).toBe(1);
  await store.items.remove({ challenges: await store.items.all('challenges') });

  expect((await open(store, new Visit(historyEntry))).plan.rivals).toMatchObject([{ name: 'Ada' }]);
  expect(await store.items.count('challenges')).toBe(0);
  await open(store, new Visit(new Map()));
  expect(await store.items.count('challenges')).toBe(1);
});

test('a challenge that was left before its runs were checked is stored on going Back to it', async () => {
  const store = new RunStore(catalog);
  const historyEntry: Memory = new Map();
  const left = new Visit(historyEntry);
  left.end();
  await expect(open(store, left)).rejects.toThrow();
  await open(store, new Visit(historyEntry));
  expect(await store.items.count('challenges')).toBe(1);
});
