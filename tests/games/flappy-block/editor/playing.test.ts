import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { courseSetup, modeOf, stylesOf } from '../../../../harness/modes';
import { ACTION, IDLE } from '../../../../src/core/input';
import { CELL, seconds } from '../../../../src/core/units';
import { checkCourse } from '../../../../src/games/flappy-block/editor/check-course';
import { withinLimits } from '../../../../src/games/flappy-block/editor/edits';
import { ticksToFinish, wallColumns } from '../../../../src/games/flappy-block/editor/geometry';
import { handleAt, newWallAt } from '../../../../src/games/flappy-block/editor/handles';
import { Preview } from '../../../../src/games/flappy-block/editor/preview';
import { tableOf } from '../../../../src/games/flappy-block/editor/ruleset';
import {
  emptyHall,
  FIT_NAMES,
  LONGEST_SKETCH_TICKS,
  wallsRound,
} from '../../../../src/games/flappy-block/editor/sketch';
import { startAtWall } from '../../../../src/games/flappy-block/editor/start-at-wall';
import { Trial } from '../../../../src/games/flappy-block/editor/trial';
import { fly, flyOn } from '../../../../src/pilot/pilot';
import { boardText } from '../../../../src/runs/board-text';
import { InputLatch } from '../../../../src/runs/input/input-latch';
import { Run } from '../../../../src/runs/run';
import { anyBusyWall } from '../../../support/arbitrary-edits';
import { stepOn } from '../../../support/play';

const MODE = modeOf({ game: 'flappy-block', mode: 'classic' });
const TABLE = tableOf(MODE);
const setupOf = (walls) => courseSetup({ name: 'Dock', walls: walls.map(withinLimits) });
const level = (count, wall = {}) => Array(count).fill({ gap: 16, ...wall });

/** Jumps whenever Bailey has sunk to a row, taking the rows in turn. One below the floor ends the sketch there. */
function sketchThrough(rows, ticksEach, ticks) {
  const run = new Run(emptyHall(MODE));
  const { world } = run;
  while (!run.isOver && world.tick < ticks) {
    const row = rows[Math.floor(world.tick / ticksEach) % rows.length];
    run.step(world.components.Position.y[world.player] / CELL > row ? ACTION : IDLE);
  }
  return run.recording().inputs;
}

describe('walls round a sketch', () => {
  test('are always won by that sketch, loose or tight, however it ends', () => {
    const anySketch = fc.tuple(
      fc.array(fc.double({ min: 4.2, max: 29.5, noNaN: true }), { minLength: 1, maxLength: 12 }),
      fc.integer({ min: 20, max: 300 }),
      fc.noBias(fc.integer({ min: 1, max: LONGEST_SKETCH_TICKS })),
    );
    let wallsLaid = 0;
    fc.assert(
      fc.property(anySketch, fc.constantFrom(...FIT_NAMES), (sketch, fit) => {
        const inputs = sketchThrough(...sketch);
        const walls = wallsRound(MODE, inputs, fit);
        wallsLaid += walls.length;
        if (walls.length === 0) expect(inputs.length).toBeLessThan(seconds(3.6));
        else expect(Run.replay({ setup: setupOf(walls), inputs }).result()).toMatchObject({ outcome: 'won' });
      }),
      { numRuns: 60 },
    );
    expect(wallsLaid).toBeGreaterThan(300);
  });

  test('are more, with smaller gaps, when tight', () => {
    const [loose, tight] = FIT_NAMES.map((fit) => wallsRound(MODE, sketchThrough([12, 20], 200, seconds(20)), fit));
    const meanHeight = (walls) => walls.reduce((sum, { height }) => sum + height, 0) / walls.length;
    expect(tight.length).toBeGreaterThan(loose.length);
    expect(meanHeight(tight)).toBeLessThan(meanHeight(loose) - 2);
  });
});

describe('starting at a wall', () => {
  /** Where each thing ahead of Bailey is, to the nearest cell. */
  const thingsIn = ({ world }, margin) => {
    const { Position, Glyphs } = world.components;
    const things = [...world.queries.carried].filter(
      (thing) => Position.x[thing] > (21 + margin) * CELL && Position.x[thing] < (90 - margin) * CELL,
    );
    return things.map((thing) => ({ text: Glyphs.text[thing], x: Position.x[thing] / CELL })).sort((a, b) => a.x - b.x);
  };

  test('gives the speed, score, charges and walls that a run from the start has there', () => {
    const anyLongCourse = fc.array(
      anyBusyWall.map((wall) => ({ ...wall, spacing: Math.max(40, wall.spacing) })),
      { minLength: 2, maxLength: 45, size: 'max' },
    );
    fc.assert(
      fc.property(anyLongCourse, fc.nat(), (walls, choice) => {
        const index = 1 + (choice % (walls.length - 1));
        const [whole, part] = [new Run(setupOf(walls)), new Run(startAtWall(setupOf(walls), index).setup)];
        while (whole.world.tick < part.world.tick) {
          // Far above the board, Bailey touches nothing.
          whole.world.components.Position.y[whole.world.player] = -50 * CELL;
          stepOn(whole);
        }
        const factsOf = ({ world: { components, player, spawner, score } }) => [
          score,
          components.Pace.now[spawner],
          components.Magic.charges[player],
        ];
        expect(factsOf(part)).toEqual(factsOf(whole));
        const sameThings = thingsIn(whole, 1).map(({ text, x }) => ({ text, x: expect.closeTo(x, 0) }));
        expect(thingsIn(part, 0)).toEqual(expect.arrayContaining(sameThings));
      }),
      { numRuns: 8 },
    );
  });

  test('reverses gravity for as long as a black box before it would', () => {
    const setup = setupOf([...level(2), { gap: 16, blackBox: true }, ...level(5)]);
    const directions = [2, 3, 4, 5, 6].map((index) => {
      const { components, player } = new Run(startAtWall(setup, index).setup).world;
      return components.Gravity.direction[player];
    });
    expect(directions).toEqual([1, -1, -1, 1, 1]);
  });

  test('can be won from the last of 2,000 walls', () => {
    const { setup } = startAtWall(setupOf(level(2000, { spacing: 250 })), 1999);
    expect(flyOn(new Run(setup), stylesOf(MODE)).result()).toMatchObject({ outcome: 'won', score: 2000 });
  });
});

test('a trial notes its path and its crash, and lingers until the tapping stops', () => {
  const latch = new InputLatch();
  const setup = setupOf([...level(3), { gap: 3, height: 3 }]);
  const trial = new Trial({ ...startAtWall(setup, 3), speed: 100, waitMs: 900 }, latch);
  const wait = (tenths) => Array.from({ length: tenths }, () => trial.advance(100));
  wait(8);
  expect(trial.hasStarted).toBe(false);
  while (!trial.isOver) {
    latch.press('key', 'action');
    wait(6);
  }
  const [, , before, wall] = wallColumns(TABLE, setup.level.content.walls);
  expect(Math.floor(trial.crash.column)).toBe(wall);
  expect(trial.path.firstColumn).toBe(before + 6);
  expect(Math.abs(trial.path.firstColumn + trial.path.rows.length - wall)).toBeLessThan(3);
  latch.press('key', 'action');
  wait(7);
  expect(trial.isDone).toBe(false);
  wait(2);
  expect(trial.isDone).toBe(true);
});

describe("the pilot's check", () => {
  test('draws a line through every gap of a course that it can finish, in the time that is shown', () => {
    const setup = setupOf([{ gap: 16 }, { gap: 10, bone: 12 }, { gap: 20, slide: 3 }]);
    const { walls } = setup.level.content;
    const { path, ...verdict } = checkCourse(setup, stylesOf(MODE));
    expect(verdict).toEqual({ blockedAt: null, missedBones: [] });
    for (const [index, column] of wallColumns(TABLE, walls).entries()) {
      expect(Math.abs(path.rows[column + 2 - path.firstColumn] - walls[index].gap)).toBeLessThan(4.5);
    }
    expect(fly(setup, stylesOf(MODE)).world.tick).toBe(ticksToFinish(TABLE, walls));
  });

  test("marks the first wall that it can't pass, and each bone before it that it can't reach", () => {
    const walls = [
      { gap: 16, bone: 16 },
      { gap: 16, spacing: 12, bone: 1 },
      { gap: 22, bone: 19 },
      { gap: 4, height: 4, spacing: 10 },
      { gap: 16, bone: 1 },
    ];
    expect(checkCourse(setupOf(walls), stylesOf(MODE))).toMatchObject({ blockedAt: 3, missedBones: [1] });
  });
});

describe('the preview', () => {
  const previewOf = (walls, scroll, columns = 96) =>
    new Preview(MODE, () => ({ course: { name: 'Dock', walls: walls.map(withinLimits) }, scroll, columns }));

  test('shows the same course wherever it is scrolled to, however wide and crowded', () => {
    const anyCrowd = fc.array(
      anyBusyWall.map((wall) => ({ ...wall, spacing: 10 + (wall.spacing % 3) })),
      { minLength: 40, maxLength: 40 },
    );
    fc.assert(
      fc.property(anyCrowd, fc.integer({ min: 0, max: 300 }), (walls, scroll) => {
        const whole = boardText(previewOf(walls, 0, 400).run).map((line) => line.slice(scroll, scroll + 96));
        expect(boardText(previewOf(walls, scroll).run)).toEqual(whole);
      }),
      { numRuns: 15 },
    );
  });

  test('asks the scenery for no other hall, however far it is scrolled', () => {
    const walls = new Array(100).fill({ gap: 16 });
    for (const scroll of [0, 1000, 3000]) expect(previewOf(walls, scroll).world).toMatchObject({ score: 0, tick: 0 });
  });

  test('says what is under a pointer, with more room for a finger', () => {
    const { world, shown } = previewOf([{ gap: 16 }, { gap: 10, bone: 20 }], 60);
    const at = (column, row, columns = 3) => handleAt(world, shown, { column, row }, { columns, rows: columns / 2 });
    expect([at(122, 10), at(122, 5.5), at(122, 15.5), at(122, 25)].map(({ kind }) => kind)).toEqual([
      'wall',
      'top',
      'bottom',
      'wall',
    ]);
    expect([at(81, 16), at(102, 20.5)]).toEqual([
      { index: 0, kind: 'wall' },
      { index: 1, kind: 'bone' },
    ]);
    expect([at(125, 10), at(125, 10, 8)]).toEqual([null, { index: 1, kind: 'wall' }]);
    expect(newWallAt(TABLE, shown.course.walls, { column: 102, row: 7.9 })).toEqual({ index: 1, gap: 7, spacing: 20 });
  });
});
