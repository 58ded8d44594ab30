import { expect, test } from 'vitest';
import { seconds } from '../../../src/core/units';
import { MoneyScenery } from '../../../src/games/falling-money/look/scenery';
import { watchRun } from '../../support/fake-painter';
import { range, start } from '../../support/play';

async function rushAt({ score = 0, load = 0, record = null }) {
  const run = start({ game: 'falling-money', mode: 'rush' });
  run.world.score = score;
  run.world.components.Load.amount[run.world.player] = load;
  const { look, view, frame } = await watchRun(run, { record });
  return {
    heap: frame(() => look.underLevel(view)).filter(({ text }) => text === 'o').length,
    litBarriers: frame(() => look.overLevel(view)).filter(({ ink }) => ink === view.inks.named['lit-barrier']).length,
    overLevelColumns: new Set(frame(() => look.overLevel(view)).map(({ x }) => x / 10)),
    sign: new MoneyScenery().sign(view).join(' '),
  };
}

test('the heap grows with each catch of a streak', async () => {
  const heaps = await Promise.all([0, 10, 30, 60, 100, 150, 200].map(async (load) => (await rushAt({ load })).heap));
  expect(heaps).toEqual([0, 2, 3, 4, 6, 7, 8]);
});

test.each([
  [0, 110, 0],
  [0, 120, 2],
  [100, 10, 0],
  [100, 30, 2],
  [120, 60, 0],
])('with %i of a quota of 120 banked and %i in the basket, %i barriers light', async (score, load, lit) => {
  const { litBarriers, overLevelColumns } = await rushAt({ score, load });
  expect(litBarriers).toBe(lit);
  expect(overLevelColumns, 'nothing is drawn over the sky').toEqual(new Set([0, 41]));
});

test('the sign counts down to the next goal, and says when banking would pass it', async () => {
  expect((await rushAt({ score: 200 })).sign).toBe('BRONZE in 1800');
  expect((await rushAt({ score: 1900, load: 100 })).sign).toBe('BANK FOR BRONZE');
  expect((await rushAt({ score: 400, load: 100, record: 500 })).sign).toBe('RECORD in 110');
});

test('Rush goes from dusk to dawn and stays there, and Classic starts in the city', async () => {
  const { places, placeIndex } = new MoneyScenery();
  const nameOf = async (world) => (await places[placeIndex(world) % places.length]()).name;
  const rush = start({ game: 'falling-money', mode: 'rush' }).world;
  const names = [];
  for (const shift of range(10)) {
    rush.components.Shift.number[rush.player] = shift + 1;
    names.push(await nameOf(rush));
  }
  expect([names[0], new Set(names).size, ...names.slice(7)]).toEqual(['dusk', 8, 'dawn', 'dawn', 'dawn']);
  const classic = start({ game: 'falling-money', mode: 'classic' }).world;
  expect(await nameOf(classic)).toBe('city');
  classic.tick = seconds(30);
  expect(await nameOf(classic)).toBe('observatory');
});
