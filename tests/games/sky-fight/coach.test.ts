import { describe, expect, it } from 'vitest';
import { attach } from '../../../src/components/world/entities';
import { ACTION, IDLE, RIGHT } from '../../../src/core/input';
import { cells, seconds } from '../../../src/core/units';
import { COACH } from '../../../src/games/sky-fight/coach';
import type { Run } from '../../../src/runs/run';
import { hold, moveTo, placeOf, range, wait } from '../../support/play';
import { chargedAce, clearSky, passBy, rightOfPlayer, sendEnemy } from '../../support/staged';

const WIDE = ['1'.repeat(30), '1'.repeat(30)];
const SECTOR_TICKS = seconds(25);

/** Brings a wide plane down with its left edge at a column, and holds an input until it has hit. */
function crash(run: Run, column = placeOf(run).x - 12, extras = {}, input = IDLE) {
  attach(run.world, sendEnemy(run, WIDE, column, placeOf(run).y - 1, cells(0.01)), extras);
  const heard = hold(run, input, seconds(2));
  expect(run.world.outcome).toBe('lost');
  return heard;
}

describe.each([1, 2, 3])('in Classic, version %i', (rules) => {
  const adviceAfter = (play: (run: Run) => unknown) => {
    const run = clearSky('classic', rules);
    play(run);
    return COACH.advise([], run.world);
  };

  it('has nothing to say about a plain crash, or a run that was left', () => {
    expect([adviceAfter(crash), adviceAfter((run) => wait(run, 10))]).toEqual([null, null]);
  });

  it('leaves a clipped wing to the way out, which can say what to do', () => {
    expect(adviceAfter((run) => crash(run, rightOfPlayer(run) - 2))).toBeNull();
  });

  it('knows a wing that was steered into', () => {
    const advice = adviceAfter((run) => {
      sendEnemy(run, WIDE, rightOfPlayer(run) + 4, placeOf(run).y, 1);
      hold(run, RIGHT, seconds(1));
    });
    expect(advice).toBe('You steered into a wing. Let it pass first.');
  });

  it('knows a corner', () => {
    const advice = adviceAfter((run) => {
      moveTo(run, { x: 0 });
      crash(run, 2);
    });
    expect(advice).toBe('The edge left you no room to dodge.');
  });

  it('knows a plane that overtook another', () => {
    const advice = adviceAfter((run) => {
      sendEnemy(run, ['1'], 0, 0, cells(0.1));
      wait(run, 1);
      sendEnemy(run, WIDE, placeOf(run).x - 12, 0, cells(0.5));
      wait(run, seconds(2));
    });
    expect(advice).toBe('A fast plane hit you. Dodge those first.');
  });
});

describe('in Ace', () => {
  const lapses = (run: Run, count: number) => range(count).flatMap(() => [...passBy(run), ...wait(run, seconds(3))]);

  it.each([1, 2, 3])('counts the lapses of version %i, once they are a habit', (rules) => {
    const run = clearSky('ace', rules);
    const heard = lapses(run, 2);
    expect(COACH.advise(heard, run.world)).toBeNull();
    expect(COACH.advise([...heard, ...lapses(run, 2)], run.world)).toBe('The multiplier lapsed 4 times.');
  });

  it('allows a lapse for the lull after each sector', () => {
    const run = clearSky('ace', 2);
    expect(COACH.advise([...lapses(run, 4), ...wait(run, 2 * SECTOR_TICKS)], run.world)).toBeNull();
  });

  it('tells one who never came near a plane to', () => {
    const run = clearSky('ace', 3);
    expect(COACH.advise(wait(run, SECTOR_TICKS), run.world)).toBe('You skimmed no planes. Fly closer to score.');
  });

  it.each([
    [2, null],
    [3, 'You never dashed. Cut planes to score more.'],
  ])('minds an unused dash only where it cuts: version %i', (rules, advice) => {
    const run = clearSky('ace', rules);
    const heard = [...range(3).flatMap(() => passBy(run)), ...wait(run, SECTOR_TICKS)];
    expect(COACH.advise(heard, run.world)).toBe(advice);
  });

  it('counts the dashes that cut nothing', () => {
    const run = clearSky('ace', 3);
    const heard = range(4).flatMap((index) => {
      moveTo(run, { x: 10 });
      const grazes = range(3).flatMap(() => passBy(run));
      if (index === 1) sendEnemy(run, ['1'], rightOfPlayer(run) + 9, placeOf(run).y, 1);
      return [...grazes, ...hold(run, ACTION, 1), ...wait(run, seconds(1))];
    });
    expect(COACH.advise(heard, run.world)).toBe('3 of your 4 dashes cut nothing.');
  });

  it.each([
    [seconds(1), 'Your dash was ready. It cuts planes.'],
    [0, null],
  ])('blames an unused dash for a crash only if there was time to see it: %i ticks', (ticks, advice) => {
    const run = clearSky('ace', 3);
    const heard = [...range(3).flatMap(() => passBy(run)), ...wait(run, ticks), ...crash(run)];
    expect(COACH.advise(heard, run.world)).toBe(advice);
  });

  it('knows a plane that was steered at without the dash', () => {
    const run = clearSky('ace', 3);
    const heard = [...range(3).flatMap(() => passBy(run)), ...wait(run, seconds(1))];
    crash(run, rightOfPlayer(run) + 4, {}, RIGHT);
    expect(COACH.advise(heard, run.world)).toBe('Dash before you reach the plane.');
  });

  it.each([
    [2, {}, 'Dash into clear air. It is no shield.'],
    [3, { HullSection: {} }, "A dash can't cut a carrier."],
  ])('knows a dash into something solid in version %i', (rules, extras, advice) => {
    const run = chargedAce(rules);
    expect(COACH.advise(crash(run, rightOfPlayer(run) + 2, extras, ACTION), run.world)).toBe(advice);
  });

  it.each([
    [{ HullSection: {} }, 'Line up with a lane before the carrier comes.'],
    [{ Dive: {} }, 'A diver hit you. Leave its lane when it warns.'],
    [{ Weave: { periodTicks: 100 } }, 'A weaver hit you. Allow for its swing.'],
  ])('otherwise names what hit: %o', (extras, advice) => {
    const run = clearSky('ace', 3);
    expect(COACH.advise(crash(run, undefined, extras), run.world)).toBe(advice);
  });
});

it.each([
  ['left', 'late', 'You steered left 0.2 s late.'],
  ['right', 'early', 'You steered right 0.2 s early.'],
  ['left', 'missing', 'You needed to steer left.'],
  ['right', 'short', 'You stopped steering right too soon.'],
  ['left', 'long', 'You steered too far left.'],
  ['action', 'needless', "You dashed when you didn't need to."],
] as const)('words the fix for %s, %s', (control, fault, words) => {
  expect(COACH.describeFix({ control, fault, by: '0.2 s' })).toBe(words);
});
