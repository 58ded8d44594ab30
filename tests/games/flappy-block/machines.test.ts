import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { roomSetup } from '../../../harness/modes';
import { ACTION, IDLE, MAGIC } from '../../../src/core/input';
import { seconds } from '../../../src/core/units';
import { COURSE_LIMITS, gapTop } from '../../../src/games/flappy-block/courses/course';
import { FACTORY_1 } from '../../../src/games/flappy-block/tables';
import { boardText } from '../../../src/runs/board-text';
import { Run } from '../../../src/runs/run';
import { anyWalls } from '../../support/arbitrary-courses';
import { hold, moveTo, only, placeOf, range, stateOf, stepOn, wait, wanderOn } from '../../support/play';
import { factoryOf, hover, thingsOf } from '../../support/staged';

const { box, magic, fans, presses, claw, blackBoxes } = FACTORY_1;
/** A wall at this column has its middle level with the box's. */
const INSIDE = box.column + 0.5;

/** The first and last open rows of the first wall, at each whole column from here to the box's. */
function openings(run: Run): { column: number; top: number; bottom: number }[] {
  const [wall] = thingsOf(run, 'wall');
  // Off the board, the box covers nothing.
  moveTo(run, { y: -20 });
  return range(60).map((index) => {
    const column = INSIDE + 59 - index;
    while (placeOf(run, wall).x > column) stepOn(hover(run));
    const cells = boardText(run).map((line) => line[Math.round(placeOf(run, wall).x)]);
    const open = range(30).flatMap((row) => (/[#/HVA]/.test(cells[row + 1]) ? [] : row + 1));
    expect(open.at(-1) - open[0] + 1, 'one gap').toBe(open.length);
    return { column, top: open[0], bottom: open.at(-1) };
  });
}

function outcomeAt(row: number, wall: object, key = IDLE): string {
  const run = hover(factoryOf([wall]));
  moveTo(run, { y: row });
  hold(run, key, 1);
  wait(run, seconds(10));
  return run.world.outcome;
}

describe('a sliding gap', () => {
  it.each([4, -4, 8])('of %i swings so far each way, and is at its own row as the box passes', (slide) => {
    const tops = openings(factoryOf([{ slide }, { spacing: 250 }])).map(({ top }) => top);
    const rest = gapTop({ gap: 16, height: 9 });
    expect([Math.min(...tops), Math.max(...tops)]).toEqual([rest - Math.abs(slide), rest + Math.abs(slide)]);
    expect(tops.at(-1)).toBe(rest);
    expect(Math.sign(tops.at(-1) - tops.at(-8))).toBe(Math.sign(slide));
  });

  it('hits a box that the same gap at rest lets through', () => {
    const top = gapTop({ gap: 16, height: 9 });
    expect([{}, { slide: 4 }].map((wall) => outcomeAt(top, wall))).toEqual(['won', 'lost']);
    expect(outcomeAt(top + 3, { slide: 4 })).toBe('won');
  });
});

describe('a press', () => {
  it.each([
    [5, 14, 23],
    [-5, 9, 18],
    [20, 21, 23],
  ])('of %i shuts on every beat and as the box passes, leaving rows %i to %i', (press, top, bottom) => {
    const seen = openings(factoryOf([{ height: 15, press }, { spacing: 250 }]));
    for (const beat of [0, 1, 2]) {
      expect(seen.at(-1 - beat * presses.beatColumns)).toMatchObject({ top, bottom });
      expect(seen.at(-6 - beat * presses.beatColumns)).toMatchObject({ top: 9, bottom: 23 });
    }
  });

  it('hits only on the rows that its jaw reaches', () => {
    expect([12, 14].map((row) => outcomeAt(row, { height: 15, press: 5 }))).toEqual(['lost', 'won']);
  });

  it('slides with its wall', () => {
    const seen = openings(factoryOf([{ height: 15, press: 5, slide: 4 }, { spacing: 250 }]));
    expect(seen.at(-1)).toMatchObject({ top: 14, bottom: 23 });
    expect(seen.at(-21)).toMatchObject({ top: 14 - 3, bottom: 23 - 3 });
  });

  it('is heard on each beat', () => {
    expect(only('stamped', wait(hover(factoryOf([{ height: 15, press: 2 }])), seconds(10)))).toHaveLength(4);
  });
});

describe('a fan', () => {
  /** How many rows a fan adds to a third of a second's flight in its draught. */
  function carried(fan: number, prepare: (run: Run) => void = (run) => hold(run, ACTION, 1)): number {
    const [blown, still] = [{ fan }, {}].map((wall) => {
      const run = hover(factoryOf([wall]));
      wait(run, seconds(2));
      prepare(run);
      const before = placeOf(run).y;
      wait(run, seconds(1 / 3));
      return placeOf(run).y - before;
    });
    return blown - still;
  }

  it.each([1, -1, 4, -4])('of %i carries the box at its speed', (fan) => {
    expect(carried(fan)).toBeCloseTo((fan * fans.rowsPerSecond) / 3, 2);
  });

  it('blows the same way while gravity is reversed', () => {
    const jumpReversed = (run: Run) => {
      run.world.components.Gravity.direction[run.world.player] = -1;
      hold(run, ACTION, 1);
    };
    expect(carried(2, jumpReversed)).toBeCloseTo(carried(2), 2);
  });

  it('leaves alone a box that floats after a flip', () => {
    const float = ({ world }: Run) => (world.components.Gravity.floatTicks[world.player] = blackBoxes.floatTicks);
    expect(carried(4, float)).toBe(0);
  });

  it('stops in Magic time', () => {
    expect(carried(4, (run) => hold(run, MAGIC | ACTION, 1))).toBe(0);
  });

  it('is heard once', () => {
    expect(only('blown', wait(hover(factoryOf([{ fan: -1 }])), seconds(10)))).toMatchObject([{ amount: -1 }]);
  });
});

describe('in Magic time', () => {
  it('a sliding gap and a press hit nothing', () => {
    expect(outcomeAt(3, { slide: 4, press: 4 }, MAGIC)).toBe('won');
  });

  it('every machine vanishes, is silent, and comes back where it would have been', () => {
    const machine = { slide: 3, fan: 1, press: 2, height: 20 };
    const [vanished, plain] = range(2).map(() => hover(factoryOf([machine, { ...machine, spacing: 100 }])));
    hold(vanished, MAGIC, 1);
    expect(boardText(vanished).slice(1).join('')).not.toMatch(/[#HV↓]/);
    const heard = wait(vanished, magic.durationTicks - 1).map(({ type }) => type);
    expect(heard.filter((type) => ['slid', 'stamped', 'blown'].includes(type))).toEqual([]);
    wait(vanished, 1);
    wait(plain, magic.durationTicks + 1);
    const ahead = (run: Run) => boardText(run).map((line, row) => (row === 0 ? '' : line.slice(30)));
    expect(ahead(vanished)).toEqual(ahead(plain));
    expect(ahead(vanished).join('')).toContain('VVVV');
  });
});

describe('the claw', () => {
  /** Room 20, on the tick at which the claw first takes aim. */
  function aimedAt(): Run {
    const run = hover(new Run(roomSetup(20)));
    while (only('claw-aimed', wait(run, 1)).length === 0) expect(run.isOver).toBe(false);
    return run;
  }
  const lunge = claw.warningTicks + claw.lungeTicks + claw.returnTicks;

  it('catches a box that stays on its line, but not before its warning is over', () => {
    const run = aimedAt();
    wait(run, claw.warningTicks);
    expect(run.isOver).toBe(false);
    wait(run, claw.lungeTicks);
    expect(run.world.outcome).toBe('lost');
  });

  it.each([-3, 3])('misses a box that has moved %i rows, and then follows it', (rows) => {
    const run = aimedAt();
    const [arm] = run.world.queries.claws;
    const before = placeOf(run, arm);
    moveTo(run, { y: placeOf(run).y + rows });
    expect(only('claw-lunged', wait(run, lunge + seconds(0.3)))).toHaveLength(1);
    expect([run.isOver, placeOf(run, arm)]).toEqual([false, { x: before.x, y: before.y + rows }]);
  });

  it('is called off by Magic time, and is back at rest afterwards', () => {
    const run = aimedAt();
    hold(run, MAGIC, 1);
    expect(boardText(run).join('')).not.toContain('[@]');
    expect(only('claw-lunged', wait(run, magic.durationTicks))).toEqual([]);
    expect([run.isOver, boardText(run).join('').includes('[@]')]).toEqual([false, true]);
  });

  it('is back before every wall, even at the end of the room', () => {
    const run = new Run(roomSetup(20));
    const { world } = run;
    let lunges = 0;
    while (world.score < world.table.course.walls.length) {
      stepOn(hover(run));
      lunges += only('claw-lunged', world.events as never).length;
      if (world.components.Claw.ticksLeft[world.queries.claws[0]] !== 1) continue;
      const next = thingsOf(run, 'wall').find((wall) => placeOf(run, wall).x > box.column);
      expect(placeOf(run, next).x - box.column).toBeGreaterThan(20);
    }
    expect(lunges).toBeGreaterThanOrEqual(6);
  });
});

it('a course packed as close as can be, with everything on every wall, fits in its world', () => {
  const wall = { spacing: COURSE_LIMITS.spacing.least, blackBox: true, bone: 30, slide: 8, fan: 4, press: 2 };
  const run = factoryOf(range(60).map(() => wall));
  for (const _ of range(seconds(15))) stepOn(hover(run));
  expect(run.world.score).toBeGreaterThan(15);
});

it('a copy of a run among any machines goes on as the run does', () => {
  const goesOn = fc.property(anyWalls, fc.nat(), (walls, whim) => {
    const run = factoryOf(walls);
    wanderOn(run, whim, seconds(3));
    const copy = run.copy();
    for (const each of [run, copy]) wanderOn(each, whim, seconds(3));
    expect(stateOf(copy)).toEqual(stateOf(run));
  });
  fc.assert(goesOn, { numRuns: 20 });
});
