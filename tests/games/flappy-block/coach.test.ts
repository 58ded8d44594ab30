import { describe, expect, it } from 'vitest';
import { seedSetup } from '../../../harness/modes';
import { ACTION, MAGIC } from '../../../src/core/input';
import { seconds } from '../../../src/core/units';
import { COACH } from '../../../src/games/flappy-block/coach';
import { addClaw } from '../../../src/games/flappy-block/machines/build';
import { FACTORY_1 } from '../../../src/games/flappy-block/tables';
import { Run } from '../../../src/runs/run';
import { hold, wait } from '../../support/play';
import { factoryOf, hover } from '../../support/staged';

const LEVEL = FACTORY_1.box.startRow;

/** The advice for a box that stays at its height, after one press, until the run ends. */
function adviceAfter(run: Run, press = 0): string | null {
  const events = [...hold(hover(run), press, 1), ...wait(run, seconds(30))];
  expect(run.isOver).toBe(true);
  return COACH.advise(events, run.world);
}

/** The advice for a box that falls to the floor, had these things happened so many seconds before. */
function adviceGiven(run: Run, earlier: [type: string, secondsBefore: number][], change?: () => void): string | null {
  const events = wait(run, seconds(5));
  change?.();
  const made = earlier.map(([type, before]) => ({
    type,
    x: 0,
    y: 0,
    amount: 0,
    tick: run.world.tick - seconds(before),
  }));
  return COACH.advise([...made, ...events], run.world);
}

describe('after a win', () => {
  it.each([
    [[LEVEL, LEVEL], 0, null],
    [[LEVEL, 3], 0, 'You missed 1 bone. Fetch them all for a star.'],
    [[3, 3], MAGIC, 'You missed 2 bones. Fetch them all for a star.'],
    [[LEVEL, LEVEL], MAGIC, 'Finish without Magic time for a star.'],
  ])('of a room with bones on rows %j and the press %i, says %s', (rows, press, advice) => {
    const walls = rows.map((bone) => ({ bone }));
    expect(adviceAfter(factoryOf(walls, 'escape'), press)).toBe(advice);
  });

  it('of a course, which has no stars, says nothing', () => {
    expect(adviceAfter(factoryOf([{ bone: 3 }]), MAGIC)).toBeNull();
  });
});

describe('after a crash', () => {
  it.each([
    [{ gap: 8 }, null],
    [{ gap: 16, height: 15, press: 10 }, 'A press caught you. Keep off its dots.'],
    [{ gap: 20, slide: 3 }, 'The gap was sliding down. Aim for where it will be.'],
    [{ gap: 11, slide: -3 }, 'The gap was sliding up. Aim for where it will be.'],
    [{ gap: 21, slide: -1 }, null],
  ])('into the wall %j, says %s', (wall, advice) => {
    expect(adviceAfter(factoryOf([wall]))).toBe(advice);
  });

  it.each([
    [2, 'A fan pushed you down. Aim higher in its wind.'],
    [-1, null],
  ])('into the floor, in a fan of strength %i, says %s', (fan, advice) => {
    const run = hover(factoryOf([{ fan }]));
    const events = wait(run, seconds(1.6));
    run.world.components.Gravity.floatTicks[run.world.player] = 0;
    events.push(...wait(run, seconds(5)));
    expect(events.map(({ type }) => type)).toEqual(['blown', 'crashed', 'lost']);
    expect(COACH.advise(events, run.world)).toBe(advice);
  });

  it('names the claw', () => {
    const run = factoryOf([{}, { spacing: 80 }]);
    addClaw(run.world);
    expect(adviceAfter(run)).toMatch(/^The claw got you/);
  });

  it('says that the floor and the ceiling count in Magic time', () => {
    expect(adviceAfter(factoryOf([{}]), MAGIC | ACTION)).toBe('The floor still counts in Magic time.');
    const run = factoryOf([{}]);
    expect(COACH.advise(hold(run, MAGIC | ACTION, seconds(5)), run.world)).toMatch(/^The ceiling/);
  });

  it.each<[[string, number][], RegExp]>([
    [[['reversed', 1]], /just flipped/],
    [[['reversed', 2]], /null/],
    [
      [
        ['reversed', 4],
        ['reversed', 1],
      ],
      /null/,
    ],
    [
      [
        ['reversed', 6],
        ['righted', 1],
      ],
      /just turned back/,
    ],
  ])('blames only a recent flip of gravity: %j', (earlier, advice) => {
    expect(String(adviceGiven(factoryOf([{}]), earlier))).toMatch(advice);
  });

  it('points out unspent Magic time once some was earned, except in a room', () => {
    const earned: [string, number][] = [['charged', 3]];
    expect(adviceGiven(factoryOf([{}]), earned)).toBe('You had 2 Magic numbers left. Spend them sooner.');
    expect(adviceGiven(factoryOf([{}]), [])).toBeNull();
    expect(adviceGiven(factoryOf([{}], 'escape'), earned)).toBeNull();
  });

  it('counts the bones missed on the endless level, once they would have earned Magic time', () => {
    const after = (walls: number, bones: [string, number][]) => {
      const run = new Run(seedSetup({ game: 'flappy-block', mode: 'escape' }, 1));
      return adviceGiven(run, bones, () => Object.assign(run.world, { score: walls }));
    };
    // They lie before walls 2, 5, 8, 11 and so on.
    expect(after(11, [])).toBe('You missed 4 bones, enough for more Magic time.');
    expect([after(10, []), after(11, [['bone', 3]])]).toEqual([null, null]);
  });
});

it('has nothing to say of a run that was left', () => {
  const run = hover(factoryOf([{}, {}, {}]));
  expect(COACH.advise(hold(run, MAGIC, 10), run.world)).toBeNull();
});

it.each([
  ['late', 'You jumped 0.1 s late.'],
  ['early', 'You jumped 0.1 s early.'],
  ['missing', 'One more jump would have saved you.'],
  ['needless', 'You jumped once too often.'],
] as const)('describes a jump that was %s', (fault, words) => {
  expect(COACH.describeFix({ control: 'action', fault, by: '0.1 s' })).toBe(words);
});
