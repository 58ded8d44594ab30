import { describe, expect, it } from 'vitest';
import { catalog, ROOM_COUNT, roomSetup } from '../../../harness/modes';
import { IDLE, MAGIC } from '../../../src/core/input';
import { seconds } from '../../../src/core/units';
import { readCourseText } from '../../../src/games/flappy-block/courses/read-course';
import { courseId } from '../../../src/games/flappy-block/courses/wall-fields';
import { ROOM_FILES_1 } from '../../../src/games/flappy-block/rooms';
import { FACTORY_1 } from '../../../src/games/flappy-block/tables';
import { boardText } from '../../../src/runs/board-text';
import { decodeReplay } from '../../../src/runs/codes/replay-code';
import { Run } from '../../../src/runs/run';
import { levelKindOf, setupData } from '../../../src/runs/setup/mode';
import FIRST_ACT_REPLAYS from '../../fixtures/stars.json';
import SECOND_ACT_REPLAYS from '../../fixtures/stars-second-act.json';
import { arrivals, hold, only, range, wait } from '../../support/play';
import { factoryOf, hover } from '../../support/staged';

const STAR_REPLAYS = { ...FIRST_ACT_REPLAYS, ...SECOND_ACT_REPLAYS };
const { shapes } = FACTORY_1;
const ON_THE_WAY = FACTORY_1.box.startRow;
const lessonOf = (room: number) => levelKindOf(roomSetup(room)).notes(roomSetup(room).level).lesson;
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
  expect(boardText(run)[ON_THE_WAY]).toContain(shapes.bone.text);
  while (run.world.components.Bones.collected[run.world.player] === 0 && !run.isOver) wait(run, 1);
  expect(boardText(run)[ON_THE_WAY]).not.toContain(shapes.bone.text.at(-1));
  expect(only('bone', wait(run, seconds(20)))).toEqual([]);
  expect(boardText(run)[0]).toContain('Bones: 1/2');
});

describe('the rooms', () => {
  const courses = ROOMS.map((room) => new Run(roomSetup(room)).world.table.course);

  it('are one file each, all different, from the packing line to the open door and on to the claw', () => {
    expect(Object.keys(import.meta.glob('../../../assets/rooms/*'))).toHaveLength(ROOM_COUNT);
    expect([
      new Set(courses.map((course) => courseId(course))).size,
      new Set(courses.map(({ name }) => name)).size,
    ]).toEqual([ROOM_COUNT, ROOM_COUNT]);
    expect([0, 9, 19].map((index) => courses[index].name)).toEqual(['The packing line', 'The open door', 'The claw']);
  });

  it('are read by the game just as their files are when opened as courses', () => {
    expect(courses).toStrictEqual(ROOM_FILES_1.map(({ text }) => readCourseText(text)));
  });

  it.each(ROOMS)('%i is short, has bones, and teaches in one line that names no key', (room) => {
    const { walls } = courses[room - 1];
    expect(walls.length).toBeLessThanOrEqual(room <= 10 ? 16 : 24);
    expect(walls.some(({ bone }) => bone !== null)).toBe(true);
    expect(lessonOf(room)).toMatch(/^[A-Z].{20,43}\.$/);
    expect(lessonOf(room)).not.toMatch(/space|press|key/i);
  });

  it('put every black box on the way between two gaps, so that no lesson is missed by chance', () => {
    const strays = courses.flatMap(({ walls }, index) => {
      const boxes = arrivals(new Run(roomSetup(index + 1)), seconds(60)).filter(({ ink }) => ink === 'black-box');
      return walls
        .flatMap(({ blackBox, gap }, wall) => (blackBox ? [(walls[wall - 1].gap + gap) / 2] : []))
        .map((way, box) => Math.abs(boxes[box].y + shapes.blackBox.height / 2 - way));
    });
    expect(strays).not.toEqual([]);
    expect(Math.max(...strays)).toBeLessThanOrEqual(shapes.blackBox.height / 2);
  });

  // The codes are kept, never remade: one that stops playing means a room or a rule has changed under old replays.
  it.each(ROOMS)('%i gives all three stars to its kept replay', async (room) => {
    const { replay, result } = await decodeReplay(catalog, STAR_REPLAYS[room]);
    expect(setupData(replay.setup)).toEqual(setupData(roomSetup(room)));
    expect(result).toMatchObject({ outcome: 'won', stars: FINISHED | NO_MAGIC | EVERY_BONE });
    if (room <= 10) return;
    expect(result.ticks).toBeGreaterThanOrEqual(seconds(25));
    expect(result.ticks).toBeLessThanOrEqual(seconds(45));
  });

  it('tell the first release to update for a replay of the second act, and only then', () => {
    const formats = ROOMS.map((room) => levelKindOf(roomSetup(room)).replayFormat(roomSetup(room).level));
    expect(formats).toEqual(ROOMS.map((room) => Number(STAR_REPLAYS[room]['FFR'.length])));
    expect([formats[9], formats[10]]).toEqual([1, 2]);
  });

  it('give each act an opening and an ending of its own, and only the last room a claw', () => {
    const notes = ROOMS.map((room) => levelKindOf(roomSetup(room)).notes(roomSetup(room).level));
    expect(ROOMS.filter((room) => notes[room - 1].prologue)).toEqual([1, 11]);
    expect(ROOMS.filter((room) => notes[room - 1].epilogue)).toEqual([10, 20]);
    expect([notes[9].winTitle, notes[19].winTitle]).toEqual(['Bailey is free', 'Every dog is free']);
    expect(ROOMS.filter((room) => new Run(roomSetup(room)).world.queries.claws.length > 0)).toEqual([20]);
  });

  it('teach each machine alone before any two are combined', () => {
    const machinesIn = (room: number) =>
      ['slide', 'fan', 'press'].filter((name) => courses[room - 1].walls.some((wall) => wall[name]));
    expect(ROOMS.slice(0, 10).flatMap(machinesIn)).toEqual([]);
    expect([11, 12, 13, 19].map(machinesIn)).toEqual([['slide'], ['fan'], ['press'], ['slide', 'fan', 'press']]);
  });
});
