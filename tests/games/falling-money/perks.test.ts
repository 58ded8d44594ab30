import { hasComponent } from 'bitecs';
import { describe, expect, it } from 'vitest';
import { seedSetup, stylesOf } from '../../../harness/modes';
import { IDLE, LEFT, RIGHT } from '../../../src/core/input';
import { seconds } from '../../../src/core/units';
import { wordsOf } from '../../../src/games/falling-money/crate-art';
import { PERKS, type Perk, pairFor, perkCount, perkLevel } from '../../../src/games/falling-money/perks';
import { layShift } from '../../../src/games/falling-money/shaped-sky';
import { Timetable } from '../../../src/games/falling-money/shift-plans';
import { shiftProgress } from '../../../src/games/falling-money/shifts';
import { grant } from '../../../src/games/falling-money/systems/crates';
import { RUSH_TABLE_1, RUSH_TABLE_2 } from '../../../src/games/falling-money/tables';
import { fly } from '../../../src/pilot/pilot';
import { boardText } from '../../../src/runs/board-text';
import type { Run } from '../../../src/runs/run';
import { type Heard, hold, moveTo, only, placeOf, range, start, tap, wait } from '../../support/play';
import { skyOf } from '../../support/staged';

const NAME = { game: 'falling-money', mode: 'rush', rules: 2 } as const;
const SEED = 3;
const timetable = new Timetable(RUSH_TABLE_2);
const LINE_TICKS = timetable.shift(1).lineTicks;
const [UNDER_LEFT, BETWEEN, UNDER_RIGHT] = [10, 21, 30];

const amounts = (type: string, heard: Heard[]) => only(type, heard).map(({ amount }) => amount);
const scoreLine = (run: Run) => boardText(run).at(-1);

/** Passes the shift being worked, whatever is caught in it, and stops as the next one opens. */
function passShift(run: Run): void {
  const { world } = run;
  world.score += 100_000;
  wait(run, timetable.endTickOf(world.components.Shift.number[world.player]) - world.tick);
}

function afterFirstCrates(x: number) {
  const run = start(NAME, SEED);
  passShift(run);
  moveTo(run, { x });
  return { run, heard: wait(run, seconds(4)) };
}

describe('crates', () => {
  it('offer every perk once in each three pairs, in an order that the seed decides', () => {
    const deal = (seed: number, firstShift: number) => range(3).flatMap((pair) => pairFor(seed, firstShift + pair));
    for (const seed of range(20))
      for (const shift of [2, 5, 8]) expect(deal(seed, shift).sort()).toEqual([...PERKS].sort());
    expect(new Set(range(100).map((seed) => pairFor(seed, 2).sort().join())).size).toBe(15);
  });

  it('say what they do in three or four words that fit', () => {
    for (const perk of PERKS) {
      const words = wordsOf(perk, RUSH_TABLE_2.perks);
      expect([3, 4]).toContain(`${words[1]} ${words[2]}`.split(' ').length);
      for (const line of words) expect(line.length).toBeLessThanOrEqual(RUSH_TABLE_2.crates.width - 2);
    }
  });

  it.each([
    [UNDER_LEFT, 0],
    [UNDER_RIGHT, 1],
  ])('give a basket at column %i the one perk above it, as a component', (x, side) => {
    const { run, heard } = afterFirstCrates(x);
    const { world } = run;
    expect(heard.map(({ type }) => type)).toEqual(['perk-taken']);
    expect(PERKS.filter((perk) => hasComponent(world, world.player, world.components[perk]))).toEqual([
      pairFor(SEED, 2)[side],
    ]);
    expect(world.queries.crates).toHaveLength(0);
  });

  it.each([1, BETWEEN, 40])('can both be passed up at column %i', (x) => {
    const { run, heard } = afterFirstCrates(x);
    expect(only('crates-missed', heard)).toHaveLength(1);
    expect([perkCount(run.world), run.world.queries.crates.length]).toEqual([0, 0]);
  });

  it('leave the sky the same, whichever is caught', () => {
    const skies = [UNDER_LEFT, BETWEEN, UNDER_RIGHT].map((x) => {
      const { run } = afterFirstCrates(x);
      passShift(run);
      return boardText(run).slice(1, -2).join('\n');
    });
    expect(new Set(skies).size).toBe(1);
    expect(skies[0]).toContain(wordsOf(pairFor(SEED, 3)[0], RUSH_TABLE_2.perks)[0]);
  });

  it('fall for 3.6 s at every speed, and hide no coin or rubbish', () => {
    const run = start(NAME, SEED);
    const { world } = run;
    const { RowNode, Glyphs } = world.components;
    for (const _ of range(8)) {
      passShift(run);
      moveTo(run, { x: BETWEEN });
      let ticks = 0;
      for (; world.queries.crates.length > 0; ticks++) {
        const items = world.queries.colliders.filter(
          (line) => hasComponent(world, line, RowNode) && Glyphs.text[line].trim(),
        );
        const lowest = Math.max(0, ...items.map((line) => placeOf(run, line).y));
        expect(lowest + 0.99).toBeLessThanOrEqual(placeOf(run, world.queries.crates[0]).y);
        run.step(IDLE);
      }
      expect(ticks).toBeGreaterThan(seconds(3.6));
    }
  });

  it('are all passed up by the plain pilot, which shows that no quota needs a perk, and caught by the greedy one', () => {
    const untilTick = timetable.endTickOf(1) + seconds(5);
    const perks = (greedy: boolean) =>
      perkCount(fly(seedSetup(NAME, SEED), stylesOf(NAME), { greedy, untilTick }).world);
    expect([perks(false), perks(true)]).toEqual([0, 1]);
  });
});

it('has the routes and quotas of version 1, so each quota can be met with no perk', () => {
  const released = new Timetable(RUSH_TABLE_1);
  for (const number of [1, 2, 8, 30]) {
    const [plan, old] = [timetable.shift(number), released.shift(number)];
    expect(plan).toMatchObject({ quota: old.quota, lineTicks: old.lineTicks });
    expect(plan.breakLines).toBeGreaterThanOrEqual(old.breakLines);
    expect(layShift(RUSH_TABLE_2, SEED, plan).lines.slice(plan.breakLines)).toEqual(
      layShift(RUSH_TABLE_1, SEED, old).lines.slice(old.breakLines),
    );
  }
});

function withPerks(perks: Perk[], rows: string[]): Run {
  const run = skyOf(rows, 'rush', 2);
  for (const perk of perks) grant(run.world, run.world.player, perk);
  return run;
}

describe('a perk:', () => {
  it('Wide catches coins and rubbish in both its columns', () => {
    const run = withPerks(['Wide'], ['|   . ', '|  $$$', '|  U  ']);
    const heard = wait(run, 2 * LINE_TICKS);
    expect([amounts('caught', heard), amounts('spilled', heard)]).toEqual([[10, 20], [-30]]);
  });

  it('Wide stays between the barriers as it grows, and banks at the right one', () => {
    const run = withPerks(['Wide', 'Wide'], [`|${'U'.padStart(40)}`]);
    run.world.components.Load.amount[run.world.player] = 10;
    expect(amounts('banked', hold(run, RIGHT, 30))).toEqual([10]);
    expect(boardText(run).at(-2)).toMatch(/ \\_\/\|$/);
  });

  it('Lid forgives one spill of each load, and is not spent on an empty basket', () => {
    const heard = tap(withPerks(['Lid'], ['| U.$.$.$.$']), RIGHT, 8);
    expect(heard.map(({ type, amount }) => `${type} ${Math.abs(amount)}`).join(', ')).toBe(
      'spilled 0, caught 10, forgiven 10, caught 20, spilled 30, caught 10, forgiven 10, caught 20',
    );
  });

  it('Daredevil pays once for rubbish that lands beside it, and not for a hit or a wider miss', () => {
    const run = withPerks(['Daredevil'], ['|  .. ', '|    .', '| . . ', '| .   ', '|  U  ']);
    const heard = wait(run, 4 * LINE_TICKS + 5);
    expect([amounts('dared', heard), amounts('spilled', heard)]).toEqual([[10, 20], [-30]]);
  });

  it('HeadStart begins every load at x3', () => {
    const run = withPerks(['HeadStart'], ['| U$$$.$']);
    wait(run, 1);
    expect(amounts('caught', tap(run, RIGHT, 5))).toEqual([30, 40, 50, 30]);
    expect(scoreLine(run)).toContain('x4 min 3');
  });

  it('Streak climbs two higher for each crate', () => {
    const run = withPerks(['Streak', 'Streak'], [`| U${'$'.repeat(10)}`]);
    expect(amounts('caught', tap(run, RIGHT, 10)).slice(-3)).toEqual([80, 90, 90]);
    expect([perkLevel(run.world, 'Streak'), scoreLine(run)]).toEqual([2, expect.stringContaining('x9 max 9')]);
  });

  it('with HeadStart and Streak, the score line gives the range', () => {
    const run = withPerks(['HeadStart', 'Streak'], ['| U']);
    wait(run, 1);
    expect(scoreLine(run)).toContain('x3(3-7)');
  });

  it.each([
    [700, 820],
    [690, 350],
    [10, 10],
  ])('Jackpot banks a load of %i as %i', (load, banked) => {
    const run = withPerks(['Jackpot'], ['| U']);
    run.world.components.Load.amount[run.world.player] = load;
    expect(scoreLine(run)).toContain(`Load ${load}/700`);
    expect(amounts('banked', tap(run, LEFT))).toEqual([banked]);
  });
});

it.each([
  [8, 1, 2160],
  [10, 0, 2160],
  [9, 1, 2260],
  // The second is Lid, and the fifth is Streak.
  [8, 2, 2700],
  [10, 4, 3560],
  [8, 5, 3240],
])('in shift %i with %i perks the quota is %i', (shift, perks, quota) => {
  const { world } = withPerks(PERKS.slice(0, perks), ['| U']);
  world.components.Shift.number[world.player] = shift;
  expect(shiftProgress(world).plan.quota).toBe(quota);
});
