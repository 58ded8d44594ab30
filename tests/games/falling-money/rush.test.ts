import { describe, expect, it } from 'vitest';
import { IDLE, LEFT, RIGHT, steer } from '../../../src/core/input';
import { layShift } from '../../../src/games/falling-money/shaped-sky';
import { legPoints, Timetable } from '../../../src/games/falling-money/shift-plans';
import { shiftProgress } from '../../../src/games/falling-money/shifts';
import { RUSH_TABLE_1 } from '../../../src/games/falling-money/tables';
import { boardText } from '../../../src/runs/board-text';
import type { Run } from '../../../src/runs/run';
import { type Heard, hold, moveTo, only, placeOf, range, start, tap, wait } from '../../support/play';
import { skyOf } from '../../support/staged';

const { sky } = RUSH_TABLE_1;
const timetable = new Timetable(RUSH_TABLE_1);
const LEG_POINTS = legPoints(RUSH_TABLE_1);
const { coinPoints, topMultiplier, shifts } = RUSH_TABLE_1.rush;
const NAME = { game: 'falling-money', mode: 'rush', rules: 1 } as const;

const rushOf = (lowestLine: string) => skyOf([lowestLine], 'rush', 1);
const bottomLine = (run: Run) => boardText(run).at(-1);
const worthOf = (heard: Heard[]) => only('caught', heard).map(({ amount }) => amount / coinPoints);

describe('the load', () => {
  it('fills with coins, each worth more than the last up to a top, and is not yet score', () => {
    const run = rushOf(`| U${'$'.repeat(topMultiplier + 1)}`);
    const worth = worthOf(tap(run, RIGHT, topMultiplier + 1));
    expect(worth).toEqual([...range(topMultiplier).map((caught) => caught + 1), topMultiplier]);
    const load = worth.reduce((sum, times) => sum + times * coinPoints, 0);
    expect(bottomLine(run)).toMatch(new RegExp(`Score: 0 +Load ${load} +x${topMultiplier}`));
  });

  it('keeps its multiplier when a coin is missed', () => {
    const run = skyOf(['|$  $ ', '| U$  '], 'rush');
    expect(worthOf([...tap(run, RIGHT, 2), ...wait(run, 2 * shifts[0].lineTicks)])).toEqual([1, 2]);
  });

  it.each([
    ['left', '| $$U', LEFT],
    ['right', `|${'U$$ '.padStart(sky.columns)}`, RIGHT],
  ])('is banked at the %s barrier and no sooner, which resets the multiplier', (_, line, towards) => {
    const run = rushOf(line);
    expect(only('banked', tap(run, towards, 2))).toEqual([]);
    expect(tap(run, towards, 2)).toMatchObject([{ type: 'banked', amount: 3 * coinPoints }]);
    expect(bottomLine(run)).toMatch(new RegExp(`Score: ${3 * coinPoints} +Load 0 +x1`));
  });

  it('is spilled by rubbish, which spares what is banked and ends nothing', () => {
    const run = rushOf('| $U$$.$');
    tap(run, LEFT, 2);
    const heard = tap(run, RIGHT, 6);
    expect(only('spilled', heard)).toMatchObject([{ amount: -3 * coinPoints }]);
    expect(worthOf(heard)).toEqual([1, 2, 1]);
    expect(run.result()).toMatchObject({ score: coinPoints, outcome: null });
  });
});

/** Waits out a shift at a barrier, having banked exactly so much in it. */
function finishShift(run: Run, banked: number): Heard[] {
  const { world } = run;
  const { Shift, RowQueue, RowNode } = world.components;
  moveTo(run, { x: 1 });
  wait(run, timetable.endTickOf(Shift.number[world.player]) - world.tick - 1);
  RowNode.data[RowNode.next[RowQueue.head[world.spawner]]] = ' '.repeat(sky.columns);
  world.score = Shift.startScore[world.player] + banked;
  return wait(run, 1);
}

describe('a shift', () => {
  it('whose quota is met leads to the next, where the count starts again', () => {
    const run = start(NAME);
    expect(finishShift(run, timetable.shift(1).quota)).toMatchObject([{ type: 'shift-started', amount: 2 }]);
    expect(boardText(run)[0]).toMatch(new RegExp(`Shift 2 .* Quota 0/${timetable.shift(2).quota}`));
  });

  it('whose quota is missed ends the run, whatever was banked before', () => {
    const run = start(NAME);
    finishShift(run, timetable.shift(1).quota + timetable.shift(2).quota);
    finishShift(run, timetable.shift(2).quota - 1);
    expect(run.result()).toMatchObject({ ticks: timetable.endTickOf(2), outcome: 'lost' });
  });

  it('counts nothing that is still in the basket', () => {
    const run = start(NAME);
    wait(run, timetable.endTickOf(1) - 1);
    run.world.components.Load.amount[run.world.player] = timetable.shift(1).quota;
    wait(run, 1);
    expect(run.world.outcome).toBe('lost');
  });

  it('is faster and asks more than the last, until the last listed, which repeats', () => {
    for (let number = 2; number <= shifts.length; number++) {
      expect(timetable.shift(number).lineTicks).toBeLessThan(timetable.shift(number - 1).lineTicks);
      expect(timetable.shift(number).quota).toBeGreaterThan(timetable.shift(number - 1).quota);
    }
    const { lineTicks, quota } = timetable.shift(shifts.length);
    expect(timetable.shift(shifts.length + 50)).toMatchObject({ lineTicks, quota });
  });

  it('has for its quota the stated share of the route, rounded down to ten', () => {
    shifts.forEach(({ legs, quotaPercent }, index) => {
      const shortfall = (legs * LEG_POINTS * quotaPercent) / 100 - timetable.shift(index + 1).quota;
      expect(Math.floor(shortfall / 10)).toBe(0);
    });
  });
});

/** Plays one shift along its route, by holding a key, and as late after each line as the route allows. */
function followRoute(run: Run): Heard[] {
  const { plan } = shiftProgress(run.world);
  const { route } = layShift(RUSH_TABLE_1, run.world.table.seed, plan);
  const heard: Heard[] = [];
  let [target, restTicks] = [placeOf(run).x - 1, 0];
  while (!run.isOver && shiftProgress(run.world).plan.number === plan.number) {
    const coming = route.length - shiftProgress(run.world).linesLeft + 1;
    const wanted = coming < 0 ? route[0].from : (route[coming]?.to ?? target);
    if (wanted !== target) [target, restTicks] = [wanted, RUSH_TABLE_1.rush.spareTicks];
    heard.push(...hold(run, restTicks-- > 0 ? IDLE : steer(target + 1 - placeOf(run).x), 1));
  }
  return heard;
}

describe('the sky', () => {
  it.each(range(4))('of seed %i has a route that spills nothing and banks in full, past the top shift', (seed) => {
    const run = start(NAME, seed);
    for (let number = 1; number <= shifts.length + 2; number++) {
      const heard = followRoute(run);
      const banked = only('banked', heard).reduce((sum, { amount }) => sum + amount, 0);
      expect(only('spilled', heard), `shift ${number}`).toEqual([]);
      expect(banked, `shift ${number}`).toBeGreaterThanOrEqual(timetable.shift(number).legs * LEG_POINTS);
    }
    expect(run.result()).toMatchObject({ ticks: run.setup.ruleset.provingTicks, outcome: null });
  });

  it('mixes random lines with trails, forks and rich lines behind rubbish', () => {
    const text = range(4)
      .flatMap((seed) => layShift(RUSH_TABLE_1, seed, timetable.shift(shifts.length)).lines)
      .join('\n');
    const below = (shift: number) => `[^]{${sky.columns + shift}}`;
    expect(text, 'a random line').toMatch(/^ *\. {10,}\$ *$/m);
    expect(text, 'a trail').toMatch(/\. {1,6}\$ {1,6}\./);
    expect(text, 'a fork').toMatch(new RegExp(`(\\$${below(0)}\\$${below(1)}){4}|(\\$${below(0)}\\$${below(-1)}){4}`));
    expect(text, 'a vault').toMatch(/\.{4}.*\n.*\n.*\${4}/);
  });
});
