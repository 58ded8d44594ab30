import { describe, expect, it } from 'vitest';
import { ACTION, IDLE } from '../../../src/core/input';
import { seconds } from '../../../src/core/units';
import { COURSE_LIMITS } from '../../../src/games/flappy-block/courses/course';
import { FACTORY_1 } from '../../../src/games/flappy-block/tables';
import { boardText } from '../../../src/runs/board-text';
import type { Run } from '../../../src/runs/run';
import { arrivals, hold, moveTo, only, placeOf, range, start, wait } from '../../support/play';
import { factoryOf, hover, thingsOf } from '../../support/staged';

const { shapes } = FACTORY_1;
const { board, box, walls, blackBoxes } = FACTORY_1;
const { reversedTicks, floatTicks } = blackBoxes;

/** Two black boxes in open air, and then no wall for a long while. */
const openAir = () =>
  factoryOf([
    { spacing: 20, blackBox: true, gap: 16, height: 30 },
    { spacing: COURSE_LIMITS.spacing.most, blackBox: true },
  ]);

/** Brings the farthest black box to the player. */
function touchBox(run: Run) {
  moveTo(run, placeOf(run), thingsOf(run, 'black-box').at(-1));
  return wait(run, 1);
}

/** A run on the tick at which the falling box has met a black box. */
function reversed(): Run {
  const run = openAir();
  wait(run, floatTicks + seconds(0.2));
  expect(touchBox(run)).toMatchObject([{ type: 'reversed' }]);
  return run;
}

/** A run on the tick at which gravity has turned back. */
function righted(): Run {
  const run = reversed();
  moveTo(run, { x: -2 * shapes.blackBox.width }, thingsOf(run, 'black-box')[0]);
  expect(only('righted', wait(hover(run), reversedTicks))).toMatchObject([{ tick: run.world.tick }]);
  return run;
}

/** -1 for up, 1 for down, 0 for neither. */
function driftOver(run: Run, ticks: number, input = IDLE): number {
  const { y } = placeOf(run);
  hold(run, input, ticks);
  return Math.sign(placeOf(run).y - y);
}

describe('a black box', () => {
  it('floats clear of the walls, the ceiling and the floor, in varied places', () => {
    const level = arrivals(start({ game: 'flappy-block', mode: 'classic' }), seconds(600));
    const places = level.flatMap(({ ink, x, y }, index) =>
      ink === 'black-box' ? [{ y, toWall: Math.round(level[index + 1].x - x) }] : [],
    );
    for (const { y, toWall } of places) {
      expect(Math.min(toWall - shapes.blackBox.width, walls.spacing - walls.width - toWall)).toBeGreaterThan(0);
      expect(Math.min(y - 1, board.rows - 1 - y - shapes.blackBox.height)).toBeGreaterThan(0);
    }
    expect(new Set(places.map(({ y }) => y)).size).toBeGreaterThan(3);
    expect(new Set(places.map(({ toWall }) => toWall)).size).toBeGreaterThan(3);
  });

  it('reaches as far as its drawn dots and no further, and is removed', () => {
    const passes = [0, 0.5].map((overlap) => {
      const run = hover(factoryOf([{ blackBox: true }]));
      moveTo(
        run,
        { x: box.column + 10, y: box.startRow + shapes.bailey.height - overlap },
        thingsOf(run, 'black-box')[0],
      );
      const heard = wait(run, seconds(0.6));
      return { reversals: only('reversed', heard).length, left: run.world.queries.pickups.length };
    });
    expect(passes).toEqual([
      { reversals: 0, left: 1 },
      { reversals: 1, left: 0 },
    ]);
  });

  it('makes the box fall upward and jump downward, and then the right way again', () => {
    const [up, down] = [reversed(), righted()];
    expect([up, down].map((run) => driftOver(run, floatTicks + 10))).toEqual([-1, 1]);
    expect([up, down].map((run) => driftOver(run, 1, ACTION))).toEqual([1, -1]);
  });

  it('shows an arrow and a countdown for as long as it lasts', () => {
    const run = hover(reversed());
    const secondsShown = () => Number(/↑ UP (\d+\.\d) s/.exec(boardText(run)[0])?.[1]);
    expect(secondsShown()).toBeCloseTo(reversedTicks / seconds(1), 1);
    wait(run, seconds(1));
    expect(secondsShown()).toBeCloseTo(reversedTicks / seconds(1) - 1, 1);
    expect(boardText(righted())[0]).not.toContain('↑');
  });

  it('taken while reversed renews the time, and neither flips nor stops the box', () => {
    const run = reversed();
    wait(run, floatTicks + 10);
    const [renewal] = touchBox(run);
    expect(driftOver(run, 1)).toBe(-1);
    expect(only('righted', wait(hover(run), reversedTicks))).toMatchObject([{ tick: renewal.tick + reversedTicks }]);
  });
});

describe.each([
  ['first', reversed, -1],
  ['second', righted, 1],
])('after the %s flip', (_, flipped, down) => {
  it('the box floats for a moment', () => {
    const run = flipped();
    const stillTicks = range(floatTicks + 1).findIndex(() => driftOver(run, 1) === down);
    // The second flip comes before its tick's movement, so that tick is the first of the float.
    expect(stillTicks).toBe(down < 0 ? floatTicks : floatTicks - 1);
  });

  it('a jump ends the float', () => {
    const run = flipped();
    const { y } = placeOf(run);
    hold(run, ACTION, 1);
    wait(run, box.jumpTicks - 1);
    expect(placeOf(run).y - y).toBeCloseTo(-down * box.jumpRows, 1);
  });
});
