import { expect, test } from 'vitest';
import { catalog, modeOf, roomSetup } from '../../../../harness/modes';
import { openRooms, roomToPlay, roomToSkipTo } from '../../../../src/games/flappy-block/page/rooms/open-rooms';
import { RunStore } from '../../../../src/platform/storage/run-store';
import { useFakeDatabase } from '../../../support/fake-database';
import { aRun, RANKINGS } from '../../../support/stored-runs';

useFakeDatabase();

const RUNS = { W: { outcome: 'won', stars: 1 }, L: { outcome: 'lost' }, P: { outcome: 'lost', origin: 'practice' } };

test.each([
  // Each room's wins, losses and practice; the open rooms; the one that Escape opens on; what room 2 offers.
  [['W', 'LL'], [1, 2], 2, undefined],
  [['W', 'LLP'], [1, 2], 2, undefined],
  [['W', 'LLL'], [1, 2, 3], 2, 3],
  [['W', 'LLL', 'L'], [1, 2, 3], 3, undefined],
  [['W', 'LLL', 'W'], [1, 2, 3, 4], 4, undefined],
  [['W', 'WLLL'], [1, 2, 3], 3, undefined],
  [['', 'LLL'], [1, 3], 1, 3],
])('after the runs %j, the rooms %j are open', async (history, open, first, offered) => {
  const [store, mode] = [new RunStore(catalog), modeOf(RANKINGS.room)];
  for (const [index, letters] of history.entries()) {
    const level = { kind: 'room', id: index + 1 };
    for (const [date, letter] of [...letters].entries())
      await store.save(aRun({ ...RANKINGS.room, level, date, ...RUNS[letter] }));
  }
  const stars = await store.stars(mode);
  expect((await openRooms(store, mode, stars)).map(({ id }) => id)).toEqual(open);
  expect((await roomToPlay(store, mode, stars)).id).toBe(first);
  expect((await roomToSkipTo(store, roomSetup(2)))?.id).toBe(offered);
});
