import { describe, expect, it } from 'vitest';
import { nodesOf } from '../../../src/components/row-queue';
import { LEFT, RIGHT } from '../../../src/core/input';
import { seconds } from '../../../src/core/units';
import { CLASSIC_TABLE_1, MONEY, RUBBISH } from '../../../src/games/falling-money/tables';
import { boardText } from '../../../src/runs/board-text';
import type { Run } from '../../../src/runs/run';
import { arrivals, hold, only, picture, placeOf, range, start, tap, view, wait } from '../../support/play';
import { skyCorner, skyOf } from '../../support/staged';

const { board, sky, basket, points, lineTicks, safeLines } = CLASSIC_TABLE_1;
const CLASSIC = { game: 'falling-money', mode: 'classic' } as const;

/** From the lowest up. */
const linesOf = ({ world }: Run) => nodesOf(world, world.spawner).map((line) => world.components.RowNode.data[line]);
const expectSky = (run: Run, rows: string[]) => expect(skyCorner(run, rows)).toEqual(rows);

describe('the board', () => {
  it('is the sky, with a title above, the score below and a barrier on each side', () => {
    const [title, ...rest] = boardText(start(CLASSIC));
    expect([title.length, rest.length + 1]).toEqual([sky.columns + 2, sky.rows + 2]);
    expect(title).toContain('FALLING MONEY');
    expect(rest.pop()).toContain(`Score: ${points.start}`);
    for (const line of rest) expect(line).toMatch(new RegExp(`^\\|[ $.U]{${sky.columns}}\\|$`));
  });
});

describe('the sky', () => {
  it('is a linked list of strings, and those are what is drawn', () => {
    const run = start(CLASSIC);
    const drawn = view(run, 1, 1, sky.columns, sky.rows).map((line) => line.replace('U', ' '));
    expect(drawn.reverse()).toEqual(linesOf(run));
  });

  it('rests, then falls by gaining a line at the top and losing the lowest', () => {
    const run = skyOf(picture`
      :|$    :
      :|  .  :
      :|.   U:`);
    for (let fall = 0; fall < 3; fall++) {
      const before = linesOf(run);
      wait(run, lineTicks - 1);
      expect(linesOf(run)).toEqual(before);
      wait(run, 1);
      expect(linesOf(run)).toEqual([...before.slice(1), expect.stringMatching(/[$.]/)]);
    }
  });

  it('has two items a line, anywhere, each money or rubbish with equal and independent chance', () => {
    const lines = arrivals(start(CLASSIC), 2000 * lineTicks).map(({ text }) => text);
    const pairs = lines.map((line) => line.replaceAll(' ', ''));
    expect(new Set(pairs)).toEqual(new Set(['$$', '$.', '.$', '..']));
    for (const pair of new Set(pairs)) {
      expect(pairs.filter((other) => other === pair).length / pairs.length).toBeCloseTo(1 / 4, 1);
    }
    for (const column of range(sky.columns)) {
      const timesUsed = lines.filter((line) => line[column] !== ' ').length;
      expect(timesUsed / ((2 * lines.length) / sky.columns)).toBeCloseTo(1, 0);
    }
  });

  it('starts full, with nothing in the basket and no rubbish just above it', () => {
    for (const seed of range(200)) {
      const lines = linesOf(start(CLASSIC, seed));
      const overBasket = lines.map((line) => line[basket.startColumn]);
      expect(lines.map((line) => line.replaceAll(' ', '').length)).toEqual(new Array(sky.rows).fill(2));
      expect(overBasket[0]).toBe(' ');
      expect(overBasket.slice(0, safeLines)).not.toContain(RUBBISH);
    }
  });
});

describe('the basket', () => {
  it('starts in the middle of the lowest line', () => {
    expect(view(start(CLASSIC), 1, sky.rows, sky.columns, 1)[0].indexOf('U')).toBe(sky.columns / 2);
  });

  it('moves one column for a tap, however brief, or as long as the repeat delay', () => {
    const run = skyOf(['|  U   ']);
    tap(run, RIGHT);
    expectSky(run, ['|   U  ']);
    hold(run, LEFT, basket.repeatDelayTicks);
    expectSky(run, ['|  U   ']);
  });

  it('repeats at its own rate while a key is held', () => {
    const run = skyOf(['|U']);
    const moves = range(basket.repeatDelayTicks + 2 * basket.repeatTicks + 1).filter(() => {
      const { x } = placeOf(run);
      run.step(RIGHT);
      return placeOf(run).x === x + 1;
    });
    expect(moves).toEqual([0, ...range(3).map((repeat) => basket.repeatDelayTicks + repeat * basket.repeatTicks)]);
  });

  it('turns round at once, and stops at either barrier', () => {
    const run = skyOf(['| U']);
    hold(run, LEFT, seconds(1));
    expectSky(run, ['|U ']);
    hold(run, RIGHT, 1);
    expectSky(run, ['| U']);
    tap(run, RIGHT, sky.columns + 2);
    expect(view(run, board.columns - 3, sky.rows, 3, 1)).toEqual([' U|']);
  });
});

describe('an item', () => {
  it('that falls in is caught on the tick it arrives, counts once and vanishes', () => {
    const run = skyOf(picture`
      :| $ $:
      :| U  :`);
    expect(wait(run, lineTicks)).toMatchObject([{ type: 'caught', tick: lineTicks, amount: points.money }]);
    tap(run, LEFT);
    expectSky(run, ['|U  $']);
    tap(run, RIGHT);
    expect(run.world.score).toBe(points.start + points.money);
  });

  it('is caught by moving on to it', () => {
    const run = skyOf(['| U$. ']);
    tap(run, RIGHT);
    expect(run.world.score).toBe(points.start + points.money);
    tap(run, RIGHT, 2);
    expect(run.world.score).toBe(points.start + points.money + points.rubbish);
    expectSky(run, ['|    U']);
  });

  it('that is missed, even by one column, costs nothing', () => {
    const run = skyOf(picture`
      :|. $:
      :|$U.:`);
    expect(wait(run, 3 * lineTicks)).toEqual([]);
    expect(run.world.score).toBe(points.start);
  });
});

describe('the score', () => {
  it.each([
    ['wins on reaching the target', MONEY, points.win - points.money, points.win, 'won'],
    ['is not clamped above it', MONEY, points.win - 1, points.win - 1 + points.money, 'won'],
    ['does not win one short', MONEY, points.win - points.money - 1, points.win - 1, null],
    ['loses on reaching the bottom', RUBBISH, points.lose - points.rubbish, points.lose, 'lost'],
    ['is not clamped below it', RUBBISH, points.lose + 1, points.lose + 1 + points.rubbish, 'lost'],
    ['does not lose one short', RUBBISH, points.lose - points.rubbish + 1, points.lose + 1, null],
  ])('%s', (_, item, before, score, outcome) => {
    const run = skyOf([`|U${item}`]);
    run.world.score = before;
    tap(run, RIGHT);
    expect(run.result()).toMatchObject({ score, outcome });
    expect(boardText(run).at(-1)).toContain(`Score: ${score} `);
  });

  it('follows the rules of the game: from 50, +10 and -15, to 100 or 0', () => {
    const won = skyOf(['|U$$$$$$']);
    expect(only('caught', tap(won, RIGHT, 6))).toHaveLength(5);
    const lost = skyOf(['|U.....']);
    tap(lost, RIGHT, 5);
    expect([won.result(), lost.result()]).toMatchObject([
      { score: 100, outcome: 'won' },
      { score: -10, outcome: 'lost' },
    ]);
  });
});
