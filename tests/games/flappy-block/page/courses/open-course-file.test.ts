import { expect, test, vi } from 'vitest';
import { catalog } from '../../../../../harness/modes';
import { openCourseFile } from '../../../../../src/games/flappy-block/page/courses/courses';
import { Notices } from '../../../../../src/page/notices';
import { RunStore } from '../../../../../src/platform/storage/run-store';
import { useFakeDatabase } from '../../../../support/fake-database';

useFakeDatabase();

test.each([
  ['stays', 1],
  ['has moved on', 0],
])('a course file is always stored, and for a player who %s it opens %i screens', async (player, screens) => {
  vi.stubGlobal('location', new URL('https://arcade.example/'));
  const [store, visit, go] = [new RunStore(catalog), new AbortController(), vi.fn()];
  const needs = { store, notices: new Notices(), navigation: { untilLeft: visit.signal, go } };
  const opened = openCourseFile(needs as never, new File(['gap\n12\n'], 'dock.csv'));
  if (player === 'has moved on') visit.abort();
  await opened.catch((error) => needs.notices.report(error));
  expect([await store.items.count('entries'), go.mock.calls.length]).toEqual([1, screens]);
  expect(needs.notices.fault.value).toBeNull();
});
