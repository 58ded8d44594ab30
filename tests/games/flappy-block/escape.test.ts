import { describe, expect, it } from 'vitest';
import { IDLE, MAGIC } from '../../../src/core/input';
import { seconds } from '../../../src/core/units';
import { courseId } from '../../../src/courses/course';
import { ROOM_COUNT } from '../../../src/games/catalog';
import { roomLesson, roomSetup } from '../../../src/games/flappy-block/rooms';
import { FLAPPY_BLOCK } from '../../../src/games/flappy-block/rules';
import { BLACK_BOX, BONE } from '../../../src/games/flappy-block/shapes';
import { boardText } from '../../../src/runs/board-text';
import { decodeReplay } from '../../../src/runs/replay-code';
import { Run } from '../../../src/runs/run';
import STAR_REPLAYS from '../../fixtures/stars.json';
import { arrivals, hold, only, range, wait } from '../../support/play';
import { factoryOf, hover } from '../../support/staged';

const ON_THE_WAY = FLAPPY_BLOCK.box.startRow;
const ROOMS = range(ROOM_COUNT).map((index) => index + 1);
const [FINISHED, NO_MAGIC, EVERY_BONE] = [0b001, 0b010, 0b100];

describe('stars', () => {
  it.each([
    ['all three for a finish with every bone and no Magic time', IDLE, {}, FINISHED | NO_MAGIC | EVERY_BONE],
    ['one fewer with Magic time, in which bones stay', MAGIC, {}, FINISHED | EVERY_BONE],
    ['one fewer for a bone left behind', IDLE, { bone: 3 }, FINISHED | NO_MAGIC],
    ['one for finishing at all', MAGIC, { bone: 3 }, FINISHED],
    ['none for a loss', IDLE, { gap: 5 }, 0],
  ])('%s', (_, key, lastWall, stars) => {
    const run = hover(factoryOf([{ bone: ON_THE_WAY }, { bone: ON_THE_WAY, ...lastWall }], 'escape'));
    hold(run, key, 1);
    expect(run.result().stars).toBe(0);
    wait(run, seconds(20));
    expect([run.isOver, run.result().stars]).toEqual([true, stars]);
  });
});

it('a bone counts once, vanishes, and shows on the top line', () => {
  const run = hover(factoryOf([{ bone: ON_THE_WAY }, { bone: 3 }], 'escape'));
  expect(boardText(run)[0]).toContain('Bones: 0/2');
  expect(boardText(run)[ON_THE_WAY]).toContain(BONE.text);
  while (run.world.components.Bones.collected[run.world.player] === 0 && !run.isOver) wait(run, 1);
  expect(boardText(run)[ON_THE_WAY]).not.toContain(BONE.text.at(-1));
  expect(only('bone', wait(run, seconds(20)))).toEqual([]);
  expect(boardText(run)[0]).toContain('Bones: 1/2');
});

describe('the rooms', () => {
  const courses = ROOMS.map((room) => roomSetup(room).course ?? { name: '', walls: [] });

  it('are one file each, all different, from the packing line to the open door', () => {
    expect(Object.keys(import.meta.glob('../../../assets/rooms/*'))).toHaveLength(ROOM_COUNT);
    expect([new Set(courses.map(courseId)).size, new Set(courses.map(({ name }) => name)).size]).toEqual([
      ROOM_COUNT,
      ROOM_COUNT,
    ]);
    expect([courses[0].name, courses.at(-1)?.name]).toEqual(['The packing line', 'The open door']);
  });

  it.each(ROOMS)('%i is short, has bones, and teaches in one line that names no key', (room) => {
    const { walls } = courses[room - 1];
    expect(walls.length).toBeLessThanOrEqual(16);
    expect(walls.some(({ bone }) => bone !== null)).toBe(true);
    expect(roomLesson(room)).toMatch(/^[A-Z].{20,70}\.$/);
    expect(roomLesson(room)).not.toMatch(/space|press|key/i);
  });

  it('put every black box on the way between two gaps, so that no lesson is missed by chance', () => {
    const strays = courses.flatMap(({ walls }, index) => {
      const boxes = arrivals(new Run(roomSetup(index + 1)), seconds(60)).filter(({ kind }) => kind === 'black-box');
      return walls
        .flatMap(({ blackBox, gap }, wall) => (blackBox ? [(walls[wall - 1].gap + gap) / 2] : []))
        .map((way, box) => Math.abs(boxes[box].y + BLACK_BOX.height / 2 - way));
    });
    expect(strays).not.toEqual([]);
    expect(Math.max(...strays)).toBeLessThanOrEqual(BLACK_BOX.height / 2);
  });

  // The codes are kept, never remade: one that stops playing means a room or a rule has changed under old replays.
  it.each(ROOMS)('%i gives all three stars to its kept replay', (room) => {
    const { replay, result } = decodeReplay(STAR_REPLAYS[room]);
    expect(replay.setup).toEqual(roomSetup(room));
    expect(result).toMatchObject({ outcome: 'won', stars: FINISHED | NO_MAGIC | EVERY_BONE });
  });
});
