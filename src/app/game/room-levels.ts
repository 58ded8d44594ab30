import ending from '../../../assets/story/ending.txt?raw';
import opening from '../../../assets/story/opening.txt?raw';
import { ROOM_COUNT } from '../../games/catalog';
import { roomLesson, roomSetup } from '../../games/flappy-block/rooms';
import type { Arcade } from '../arcade';
import type { Levels } from './levels';

/** A room of Escape. With none named, the first that isn't finished. */
export async function roomLevels(arcade: Arcade, named: number | undefined): Promise<Levels> {
  const room = named ?? firstUnfinishedRoom(await arcade.ask((store) => store.stars(), []));
  return () => ({
    setup: roomSetup(room),
    origin: 'chosen',
    lesson: roomLesson(room),
    opening: room === 1 ? opening : undefined,
    ending: room === ROOM_COUNT ? ending : undefined,
  });
}

export function firstUnfinishedRoom(stars: readonly number[]): number {
  let room = 1;
  while (room < ROOM_COUNT && stars[room - 1]) room++;
  return room;
}
