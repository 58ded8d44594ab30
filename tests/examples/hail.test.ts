import { expect, it } from 'vitest';
import { HAIL } from '../../examples/hail/manifest';
import { nodesOf } from '../../src/components/row-queue';
import { createEntity, touchable } from '../../src/components/world/entities';
import { seconds } from '../../src/core/units';
import { Catalog } from '../../src/page/catalog/catalog';
import { fly } from '../../src/pilot/pilot';
import { decodeReplay, encodeReplay } from '../../src/runs/codes/replay-code';
import { Run } from '../../src/runs/run';
import { seedLevel } from '../../src/runs/setup/level';
import { FOREVER } from '../../src/systems/spawn';
import { only, stateOf, wait } from '../support/play';

const catalog = new Catalog([HAIL]);
const mode = await catalog.loadMode({ game: 'hail', mode: 'classic' });
const start = (seed: number) => new Run({ ...mode, level: seedLevel(seed) });

function drop(run: Run, what: 'stone' | 'umbrella') {
  const { world } = run;
  const { x, y } = world.components.Position;
  const tags = what === 'stone' ? { Hazard: {} } : { Pickup: {}, Umbrella: {} };
  createEntity(world, { ...tags, ...touchable(world, what, world.table[what].art, x[world.player], y[world.player]) });
  return wait(run, 1).map(({ type }) => type);
}

it('an umbrella turns stones into points for a while, in a copy of the run too', () => {
  const run = start(1);
  run.world.components.Spawner.wait[run.world.spawner] = FOREVER;
  expect(drop(run, 'umbrella')).toEqual(['sheltered']);
  const copy = run.copy();
  for (const each of [run, copy]) {
    expect(drop(each, 'stone')).toEqual(['bounced']);
    wait(each, each.world.table.umbrella.shelterTicks);
    expect(drop(each, 'stone')).toEqual(['crashed', 'lost']);
  }
  expect(stateOf(copy)).toEqual(stateOf(run));
});

it('its queue holds all that is falling, through umbrellas taken and stones bounced', async () => {
  const { setup, inputs } = fly(start(1).setup, await catalog.loadPilot(mode)).recording();
  const run = new Run(setup);
  const heard = new Set();
  for (const input of inputs) {
    run.step(input);
    const { world } = run;
    for (const { type } of world.events) heard.add(type);
    expect(nodesOf(world, world.spawner).sort().join()).toBe([...world.queries.colliders].sort().join());
  }
  expect([...heard].sort()).toEqual(['bounced', 'sheltered']);
});

it('standing still loses', () => {
  expect(only('crashed', wait(start(1), seconds(120)))).toHaveLength(1);
});

it.each([1, 2, 3])('the pilot flies seed %i, and its link plays to the same result', async (seed) => {
  const run = fly(start(seed).setup, await catalog.loadPilot(mode));
  expect(run.result()).toMatchObject({ ticks: mode.ruleset.provingTicks, outcome: null });
  const code = encodeReplay({ ...run.recording(), speed: 100, practice: false });
  expect((await decodeReplay(catalog, code)).result).toEqual(run.result());
});
