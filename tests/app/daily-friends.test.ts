import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { challengeCodeOf } from '../../harness/challenge-code';
import { catalog, seedSetup } from '../../harness/modes';
import { openChallenge, readChallengeLink } from '../../src/app/challenge/open-challenge';
import { withFriends } from '../../src/app/daily/with-friends';
import { Notices } from '../../src/page/notices';
import { planOn, plansOf } from '../../src/page/play/plans';
import { Visit } from '../../src/page/visit';
import { RunStore } from '../../src/platform/storage/run-store';
import { DEFAULT_SETTINGS } from '../../src/records/settings';
import { Run } from '../../src/runs/run';
import { DAY_MS, dailySeed, dayOf } from '../../src/runs/setup/daily';
import { useFakeDatabase } from '../support/fake-database';

useFakeDatabase();

const FLAPPY = { game: 'flappy-block', mode: 'classic' };
const dailyOf = (timeMs) => seedSetup(FLAPPY, dailySeed(FLAPPY, dayOf(timeMs)));
const namesIn = (nextPlan) => nextPlan().rivals?.map(({ name }) => name);

/** Opens Ada's link for a level, and gives the page's services. */
async function afterLink(setup) {
  const needs = {
    store: new RunStore(catalog),
    notices: new Notices(),
    settings: { current: signal(DEFAULT_SETTINGS) },
    navigation: { kept: {}, keep() {} },
    visit: new Visit(new Map()),
  } as never;
  const code = challengeCodeOf({ Ada: { setup, inputs: new Uint8Array(20) } });
  await openChallenge(await readChallengeLink(catalog, code), needs);
  return needs;
}

test('a daily is raced against friends whether it is asked for by name or by number', async () => {
  const setup = dailyOf(Date.now());
  const needs = await afterLink(setup);
  for (const text of ['daily', String(setup.level.id)]) {
    const nextPlan = await withFriends(await plansOf(setup, { kind: 'seed', text }, needs), needs);
    expect([namesIn(nextPlan), nextPlan().origin]).toEqual([['Ada'], 'daily']);
  }
});

test.each([
  [30, ['Ada', 'The ghost']],
  [20, ['Ada']],
])("a ghost of %i ticks flies beside the friends, unless it is a friend's run", async (ticks, names) => {
  const setup = dailyOf(Date.now());
  const needs = await afterLink(setup);
  const recording = { setup, inputs: new Uint8Array(ticks) };
  const ghost = { name: 'The ghost', recording, result: Run.replay(recording).result(), speed: 100, practice: false };
  expect(namesIn(await withFriends(() => ({ ...planOn(setup), rivals: [ghost] }), needs))).toEqual(names);
});

test("friends stay behind with their day, and don't join practice or a level that is no daily", async () => {
  const yesterday = planOn(dailyOf(Date.now() - DAY_MS));
  const needs = await afterLink(yesterday.setup);
  let plan = yesterday;
  const nextPlan = await withFriends(() => plan, needs);
  expect(namesIn(nextPlan)).toEqual(['Ada']);
  plan = planOn(dailyOf(Date.now()));
  expect(nextPlan()).toBe(plan);

  expect(namesIn(await withFriends(() => ({ ...yesterday, origin: 'practice' }), needs))).toBeUndefined();
  const other = seedSetup(FLAPPY, 7);
  expect(namesIn(await withFriends(() => planOn(other), await afterLink(other)))).toBeUndefined();
});
