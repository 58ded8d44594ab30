import { expect, it } from 'vitest';
import { catalog, MODES, seedSetup, titleOf } from '../../harness/modes';
import { medalValues, rivalsOf } from '../../harness/players/rivals';
import { outranks } from '../../src/records/ranking';
import { Run } from '../../src/runs/run';

// `npm run rivals` measures a hundred seeds of every version.

const NEWEST = MODES.filter(({ rules, info }) => rules === info.versions.length);

it.each(NEWEST.map((mode) => [titleOf(mode), mode] as const))(
  '%s has three rivals, in order and near their medals, whose inputs give their results',
  async (_, mode) => {
    const setup = seedSetup(mode, 2);
    const rivals = (await rivalsOf(setup)).reverse();
    const results = rivals.map(({ result }) => result);
    expect(rivals.map(({ inputs }) => Run.replay({ setup, inputs }).result())).toEqual(results);
    expect(results.map(({ outcome }) => outcome)).not.toContain(null);

    const [bronze, silver, gold] = results.map((result) => ({ result, par: 0 }));
    expect([outranks(setup.info, silver, bronze), outranks(setup.info, gold, silver)]).toEqual([true, true]);
    for (const [medal, value] of medalValues(setup, results).entries()) {
      const figure = setup.ruleset.medals[medal];
      const leeway = setup.info.measure === 'par' ? 5 : Math.max(1, figure / 8);
      expect(Math.abs(value - figure), `medal ${medal}`).toBeLessThanOrEqual(leeway);
    }
  },
);

it('the level alone decides their runs', async () => {
  const inputsOn = async (seed: number) =>
    (await rivalsOf(seedSetup(catalog.modeNames[0], seed))).map(({ inputs }) => inputs.join(''));
  const first = await inputsOn(7);
  expect(await inputsOn(8)).not.toEqual(first);
  expect(await inputsOn(7)).toEqual(first);
});
