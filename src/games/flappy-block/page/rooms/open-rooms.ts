import { firstUnfinished } from '../../../../page/play/plans';
import type { RunStore } from '../../../../platform/storage/run-store';
import type { StarsByLevel } from '../../../../records/chapter-stars';
import { isSameLevel, type Level } from '../../../../runs/setup/level';
import type { Mode, Setup } from '../../../../runs/setup/mode';

const LOSSES_TO_SKIP = 3;

type Store = Pick<RunStore, 'runsOnLevel'>;

export function roomsOf({ ruleset }: Mode): readonly Level[] {
  return ruleset.levelKinds[0].list ?? [];
}

/** Whether a room that was never finished has been lost often enough to open the next. Practice doesn't count. */
async function maySkip(store: Store, mode: Mode, room: Level): Promise<boolean> {
  const outcomes = (await store.runsOnLevel(mode, room)).map(({ result }) => result.outcome);
  return !outcomes.includes('won') && outcomes.filter((outcome) => outcome === 'lost').length >= LOSSES_TO_SKIP;
}

async function isUntried(store: Store, mode: Mode, room: Level): Promise<boolean> {
  return (await store.runsOnLevel(mode, room)).length === 0;
}

/** The room to offer to a player who is stuck in this one, until they have tried it. */
export async function roomToSkipTo(store: Store, setup: Setup): Promise<Level | undefined> {
  const next = roomsOf(setup).find((_, index, rooms) => index > 0 && isSameLevel(rooms[index - 1], setup.level));
  return next && (await maySkip(store, setup, setup.level)) && (await isUntried(store, setup, next)) ? next : undefined;
}

/** The first unfinished room that the player hasn't skipped. With none left, the first that they have. */
export async function roomToPlay(store: Store, mode: Mode, stars: StarsByLevel): Promise<Level> {
  const rooms = roomsOf(mode);
  for (const [index, room] of rooms.entries()) {
    if (stars.has(room.id)) continue;
    const next = rooms[index + 1];
    if (!next || !(await maySkip(store, mode, room)) || (await isUntried(store, mode, next))) return room;
  }
  return firstUnfinished(rooms, stars);
}

/** Rooms open in order, as the one before is finished or may be skipped. One that a link led to stays open once won. */
export async function openRooms(store: Store, mode: Mode, stars: StarsByLevel): Promise<Level[]> {
  const rooms = roomsOf(mode);
  const skips = await Promise.all(rooms.map((room) => !stars.has(room.id) && maySkip(store, mode, room)));
  const barrier = rooms.findIndex(({ id }, index) => !stars.has(id) && !skips[index]);
  return rooms.filter(({ id }, index) => barrier < 0 || index <= barrier || stars.has(id) || skips[index - 1]);
}
