import { expect, test } from 'vitest';
import { challengeCodeOf } from '../../harness/challenge-code';
import { catalog, modeOf, seedSetup } from '../../harness/modes';
import { openChallenge, readChallengeLink } from '../../src/app/challenge/open-challenge';
import { courseLevel } from '../../src/games/flappy-block/courses/course-levels';
import { readCourseText } from '../../src/games/flappy-block/courses/read-course';
import { Library } from '../../src/games/flappy-block/page/courses/library';
import { Notices } from '../../src/page/notices';
import { Visit } from '../../src/page/visit';
import { RunStore } from '../../src/platform/storage/run-store';
import { DEFAULT_SETTINGS } from '../../src/records/settings';
import { useFakeDatabase } from '../support/fake-database';

useFakeDatabase();

const setup = seedSetup({ game: 'sky-fight', mode: 'classic' }, 1);
const code = challengeCodeOf({ Ada: { setup, inputs: new Uint8Array(200) } });

/** Each visit starts with no memory, as after a reload. Only what the history entry has kept is left. */
async function open(store: RunStore, kept: object, visit = new Visit(new Map()), link = code) {
  const navigation = { kept, keep: (more) => Object.assign(kept, more) };
  const settings = { current: { peek: () => DEFAULT_SETTINGS } };
  const needs = { store, visit, navigation, settings, notices: new Notices() };
  return openChallenge(await readChallengeLink(catalog, link), needs as never);
}

test('going Back to a removed challenge races it without storing it, and opening its link afresh stores it', async () => {
  const store = new RunStore(catalog);
  const historyEntry = {};
  await open(store, historyEntry);
  expect(await store.items.count('challenges')).toBe(1);
  await store.items.remove({ challenges: await store.items.all('challenges') });

  expect((await open(store, historyEntry)).plan.rivals).toMatchObject([{ name: 'Ada' }]);
  expect(await store.items.count('challenges')).toBe(0);
  await open(store, {});
  expect(await store.items.count('challenges')).toBe(1);
});

test('a course that comes as a challenge is listed', async () => {
  const store = new RunStore(catalog);
  const course = readCourseText('Dock\n16\n12');
  const onCourse = { ...modeOf({ game: 'flappy-block', mode: 'classic' }), level: courseLevel(course) };
  await open(store, {}, undefined, challengeCodeOf({ Ada: { setup: onCourse, inputs: new Uint8Array(20) } }));
  await expect.poll(() => new Library(store).drafts()).toMatchObject([{ course }]);
});

test('a challenge that was left before its runs were checked is stored on going Back to it', async () => {
  const store = new RunStore(catalog);
  const historyEntry = {};
  const left = new Visit(new Map());
  left.end();
  await expect(open(store, historyEntry, left)).rejects.toThrow();
  await open(store, historyEntry);
  expect(await store.items.count('challenges')).toBe(1);
});
