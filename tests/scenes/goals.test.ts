import { describe, expect, test } from 'vitest';
import { roomSetup, seedSetup } from '../../harness/modes';
import { goalsOf } from '../../src/scenes/draw/goal';
import { GoalBanner } from '../../src/scenes/draw/goal-banner';
import { fitBoard } from '../../src/scenes/draw/layout';
import { signArea } from '../../src/scenes/draw/sign';
import { watchRun } from '../support/fake-painter';
import { start } from '../support/play';
import { factoryOf } from '../support/staged';

const FLAPPY = { game: 'flappy-block', mode: 'classic', rules: 1 };
const listed = (setup, record) => goalsOf(setup, record).map(({ name, score }) => `${name} ${score}`);

test('goals are the medals of a seed and one more than the record, in modes played for a score', () => {
  expect(listed(seedSetup(FLAPPY, 1), 20)).toEqual(['bronze 5', 'silver 20', 'record 21', 'gold 50', 'platinum 125']);
  expect(listed(factoryOf([{}]).setup, 3)).toEqual(['record 4']);
  expect(listed(factoryOf([{}]).setup, null)).toEqual([]);
  expect(listed(roomSetup(1), 6)).toEqual([]);
  expect(listed(seedSetup({ game: 'falling-money', mode: 'classic' }, 1), 105)).toEqual([]);
});

describe('the banner', () => {
  async function watch(record) {
    const run = start(FLAPPY);
    const { view } = await watchRun(run, { record });
    const banner = new GoalBanner();
    return {
      moments: (...steps) =>
        steps.map(([tick, score]) => banner.follow(Object.assign(run.world, { tick, score }), view.goals).length),
      shown(seconds) {
        banner.advance(seconds);
        return banner.words;
      },
    };
  }

  test('marks a goal once, names all that fall together, and goes', async () => {
    const { moments, shown } = await watch(4);
    expect(shown(0)).toEqual([]);
    expect(moments([1, 4], [2, 5], [3, 4], [4, 5])).toEqual([0, 1, 0, 0]);
    expect([shown(1), shown(2)]).toEqual([['BRONZE', 'NEW RECORD'], []]);
  });

  test('is silent on a seek, and marks a goal again after a rewind', async () => {
    const { moments } = await watch(null);
    expect(moments([5000, 20], [4000, 19], [4001, 20])).toEqual([0, 0, 1]);
  });
});

test.each([
  [1366, 650, true],
  [1920, 950, true],
  [1200, 800, false],
])('in a window of %i by %i the sign is in view, and clear of a wide board: %s', (width, height, isBeside) => {
  const size = { width, height, pixelRatio: 1 };
  const layout = fitBoard({ columns: 150, rows: 50 }, size);
  const sign = signArea(layout, size);
  expect(sign.x + sign.width).toBeLessThanOrEqual(width);
  expect([sign.isBeside, sign.x >= layout.x + layout.width]).toEqual([isBeside, isBeside]);
});
