import { expect, test } from 'vitest';
import { seconds } from '../../../src/core/units';
import { MoneyScenery } from '../../../src/games/falling-money/look/scenery';
import { PERKS } from '../../../src/games/falling-money/perks';
import { grant } from '../../../src/games/falling-money/systems/crates';
import { watchRun } from '../../support/fake-painter';
import { range, start } from '../../support/play';

async function rushAt({ score = 0, load = 0, record = null }) {
  const run = start({ game: 'falling-money', mode: 'rush', rules: 1 });
  run.world.score = score;
  run.world.components.Load.amount[run.world.player] = load;
  const { look, view, frame } = await watchRun(run, { record });
  return {
    litBarriers: frame(() => look.overLevel(view)).filter(({ ink }) => ink === view.inks.named['lit-barrier']).length,
    sign: new MoneyScenery().sign(view).join(' '),
  };
}

test.each([
  ['classic', 1],
  ['rush', 1],
  ['rush', 2],
])('in %s, version %i, nothing that play sets off is drawn in the sky, or in gold', async (mode, rules) => {
  const run = start({ game: 'falling-money', mode, rules });
  const { world } = run;
  const { compose, view } = await watchRun(run, { withScenery: true });
  const inSky = (drawn) => {
    // A spill shakes the whole board.
    const left = Math.min(...drawn.filter(({ ink }) => ink === view.inks.named.barrier).map(({ x }) => x));
    return drawn.filter(({ x, y }) => x >= left + 10 && x < left + 410 && y >= 20 && y < 385).map(({ text }) => text);
  };
  if (rules === 2) for (const perk of PERKS) grant(world, world.player, perk);
  const calm = inSky(compose());
  if (mode === 'rush') world.components.Load.amount[world.player] = 900;
  const types = ['caught', 'dared', 'stung', 'spilled', 'forgiven', 'banked', 'jackpot', 'medal'];
  compose({ events: types.map((type) => ({ type, x: 21.5, y: 20.5, amount: 50 })) });
  for (const _ of range(5)) {
    const drawn = compose({ elapsedSeconds: 0.1 });
    expect(inSky(drawn)).toEqual(calm);
    expect(drawn.filter(({ ink }) => ink === view.inks.reward)).toEqual([]);
    expect(drawn.map(({ text }) => text)).toContain('+50');
  }
});

test.each([
  [0, 110, 0],
  [0, 120, 2],
  [100, 10, 0],
  [100, 30, 2],
  [120, 60, 0],
])('with %i of a quota of 120 banked and %i in the basket, %i barriers light', async (score, load, lit) => {
  expect((await rushAt({ score, load })).litBarriers).toBe(lit);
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
