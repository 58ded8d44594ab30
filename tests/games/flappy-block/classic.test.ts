import { describe, expect, it } from 'vitest';
import { courseSetup } from '../../../harness/modes';
import { nodesOf } from '../../../src/components/row-queue';
import { takeCensus } from '../../../src/components/world/census';
import { ACTION, IDLE } from '../../../src/core/input';
import { CELL, cells, seconds } from '../../../src/core/units';
import { COURSE_LIMITS, gapTop } from '../../../src/games/flappy-block/courses/course';
import { readCourseText } from '../../../src/games/flappy-block/courses/read-course';
import { seededCourse } from '../../../src/games/flappy-block/seeded-walls';
import { FACTORY_1 } from '../../../src/games/flappy-block/tables';
import { boardText } from '../../../src/runs/board-text';
import { Run } from '../../../src/runs/run';
import { isValidWall } from '../../support/arbitrary-courses';
import { hold, moveTo, only, placeOf, range, start, stateOf, view, wait, wanderOn } from '../../support/play';
import { factoryOf, hover, thingsOf } from '../../support/staged';

const { shapes } = FACTORY_1;
const { board, box, walls, blackBoxes } = FACTORY_1;
const CLASSIC = { game: 'flappy-block', mode: 'classic' } as const;
const LEVEL = box.startRow + 1;
const FAR = COURSE_LIMITS.spacing.most;

it('the board has the score and the record on its top line, a floor, and the box between', () => {
  const run = start(CLASSIC);
  const lines = boardText(run, 12);
  expect(lines[0]).toMatch(/Score: 0 +Record: 12/);
  expect(lines[board.rows - 1]).toBe('='.repeat(board.columns));
  expect(view(run, box.column, box.startRow, shapes.bailey.width, shapes.bailey.height)).toEqual(
    shapes.bailey.text.split('\n'),
  );
});

describe('the box', () => {
  it('holds its column, floats for a moment at the start, and then falls ever faster', () => {
    const run = factoryOf([{ spacing: FAR }]);
    wait(run, blackBoxes.floatTicks);
    expect(placeOf(run).y).toBe(box.startRow);
    const drops = range(3).map(() => {
      const { y } = placeOf(run);
      wait(run, seconds(0.1));
      return placeOf(run).y - y;
    });
    expect(drops[0]).toBeGreaterThan(0);
    expect(drops[2] - drops[1]).toBeCloseTo(drops[1] - drops[0]);
    expect(drops[1]).toBeGreaterThan(drops[0]);
    expect(placeOf(run).x).toBe(box.column);
  });

  it.each([
    ['at rest', (run: Run) => wait(run, 0)],
    ['falling', (run: Run) => wait(run, blackBoxes.floatTicks + seconds(0.3))],
    ['already rising', (run: Run) => hold(run, ACTION, 3)],
  ])('jumps the same height in the same time when %s', (_, prepare) => {
    const run = factoryOf([{ spacing: FAR }]);
    prepare(run);
    const { y } = placeOf(run);
    const heights = range(2 * box.jumpTicks).map((tick) => {
      hold(run, tick === 0 ? ACTION : IDLE, 1);
      return y - placeOf(run).y;
    });
    expect(Math.max(...heights)).toBeCloseTo(box.jumpRows, 1);
    expect(heights[box.jumpTicks - 1]).toBe(Math.max(...heights));
  });
});

describe('seeded walls', () => {
  const levels = range(10).map((seed) => seededCourse(FACTORY_1, seed).walls);

  it('are evenly spaced, each with one gap at a random height near the last', () => {
    for (const level of levels) {
      const shifts = level.slice(1).map(({ gap }, index) => gap - level[index].gap);
      expect(Math.max(...shifts.map(Math.abs))).toBeLessThanOrEqual(walls.shiftRows);
      expect(new Set(shifts).size).toBeGreaterThan(walls.shiftRows);
      expect(new Set(level.map(({ height, spacing }) => `${height} ${spacing}`))).toEqual(
        new Set([`${walls.gapRows} ${walls.spacing}`]),
      );
      expect(level.every(isValidWall)).toBe(true);
    }
  });

  it('stand in a RowQueue in order, and come without end', () => {
    const run = start(CLASSIC);
    wanderOn(run, 1, run.setup.ruleset.provingTicks + seconds(60));
    const columns = nodesOf(run.world, run.world.spawner).map((wall) => placeOf(run, wall).x);
    expect(columns).toEqual(range(columns.length).map((index) => columns[0] + index * walls.spacing));
    expect(columns[0]).toBeGreaterThan(-walls.width - 1);
    expect(columns.at(-1)).toBeGreaterThan(board.columns);
  });

  it('speed up in a straight line, for three minutes at least, and then no more', () => {
    const run = start(CLASSIC);
    const speeds = range(6).map(() => {
      const wall = run.world.components.RowQueue.head[run.world.spawner];
      const speed = (-run.world.components.Velocity.x[wall] * seconds(1)) / CELL;
      wanderOn(run, 1, walls.topSpeedTicks / 4);
      return speed;
    });
    const { first, top } = walls.columnsPerSecond;
    expect(speeds).toEqual([0, 1, 2, 3, 4, 4].map((step) => expect.closeTo(first + ((top - first) * step) / 4, 1)));
    expect(walls.topSpeedTicks).toBeGreaterThanOrEqual(seconds(180));
  });

  it('have black boxes at uneven times, about as often as the table says', () => {
    const boxes = levels.map((level) => level.flatMap(({ blackBox }, index) => (blackBox ? [index] : [])));
    const run = start(CLASSIC);
    while (run.world.score < levels[0].length) wanderOn(run, 1, seconds(1));
    expect(boxes.flat().length / ((levels.length * run.world.tick) / blackBoxes.everyTicks)).toBeCloseTo(1, 0);
    expect(Math.min(...boxes.flat())).toBeGreaterThanOrEqual(blackBoxes.firstWall);
    expect(new Set(boxes[0].slice(1).map((wall, index) => wall - boxes[0][index])).size).toBeGreaterThan(2);
  });
});

describe('the end', () => {
  it('comes at the floor and at the ceiling', () => {
    const [dropped, mashed] = [factoryOf([{ spacing: FAR }]), factoryOf([{ spacing: FAR }])];
    expect(only('crashed', wait(dropped, seconds(5)))).toMatchObject([{ y: board.rows - 0.5 }]);
    expect(only('crashed', hold(mashed, ACTION, seconds(5)))).toMatchObject([{ y: 0.5 }]);
  });

  it('comes at a wall, and the last board shows the touch and the walls passed', () => {
    const run = hover(factoryOf([{}, {}, { gap: 5 }]));
    wait(run, seconds(20));
    expect(run.result()).toMatchObject({ score: 2, outcome: 'lost' });
    expect(view(run, box.column, box.startRow, shapes.bailey.width + 1, 1)).toEqual([
      `${shapes.bailey.text.split('\n')[0]}#`,
    ]);
  });

  it.each([
    ['upper', gapTop({ gap: LEVEL, height: 9 }), -0.2],
    ['lower', gapTop({ gap: LEVEL, height: 9 }) + 9 - shapes.bailey.height, 0.2],
  ])('does not come from sliding along the %s lip, but does from clipping it', (_, row, clip) => {
    const outcomes = [row, row + clip].map((y) => {
      const run = hover(factoryOf([{ height: 9 }]));
      moveTo(run, { y });
      wait(run, seconds(20));
      return run.world.outcome;
    });
    expect(outcomes).toEqual(['won', 'lost']);
  });

  it.each([1, 3, 10, 40, 100])('comes at a wall that moves %i columns a tick', (speed) => {
    const run = hover(factoryOf([{ gap: 5 }, {}]));
    const { SpeedUp } = run.world.components;
    SpeedUp.first[run.world.spawner] = cells(speed);
    SpeedUp.top[run.world.spawner] = cells(speed);
    wait(run, seconds(5));
    expect(run.world.outcome).toBe('lost');
  });
});

describe('a course', () => {
  it('puts its walls where its file says', () => {
    const course = readCourseText('gap,height,spacing\n4,3,10\n3,4,12');
    const run = new Run(courseSetup(course));
    const [wall, lip, open] = ['#', '/', ' '].map((glyph) => glyph.repeat(walls.width).padEnd(12));
    expect(view(run, walls.startColumn + 10, 1, 24, 7)).toEqual([
      wall + open,
      lip + open,
      open + open,
      open + open,
      open + lip,
      lip + wall,
      wall + wall,
    ]);
  });

  it('scores a wall once it is wholly behind, and is won with the last', () => {
    const run = hover(factoryOf([{}, {}]));
    expect(wait(run, seconds(20)).map(({ type }) => type)).toEqual(['passed', 'passed', 'won']);
    expect(placeOf(run, thingsOf(run, 'wall').at(-1)).x + walls.width).toBeCloseTo(box.column, 0);
    expect(boardText(run)[0]).toContain('Score: 2/2');
  });

  it.each([0, 2 ** 32 - 1])('saved from seed %i plays the same, to a minute past top speed', (seed) => {
    const [seeded, saved] = [start(CLASSIC, seed), new Run(courseSetup(seededCourse(FACTORY_1, seed)))];
    while (seeded.world.tick < seeded.setup.ruleset.provingTicks) {
      for (const run of [seeded, saved]) wanderOn(run, seed, seconds(3));
      expect(stateOf(saved)).toEqual(stateOf(seeded));
    }
  });

  it.each([
    ['densest', COURSE_LIMITS.spacing.least, 200],
    ['sparsest', FAR, 20],
  ])('that is the %s allowed fits the world, and is cleared away behind', (_, spacing, count) => {
    const run = factoryOf(range(count).map(() => ({ spacing, blackBox: true, bone: 3 })));
    // A world that outgrows its room throws.
    wanderOn(run, 1, seconds((count * spacing + 2 * board.columns) / walls.columnsPerSecond.first));
    expect(run.world.score).toBe(count);
    expect(takeCensus(run.world).byComponent.Carried).toBeUndefined();
  });
});
