import {
  addComponent,
  addEntity,
  commitRemovals,
  getAllEntities,
  getEntityComponents,
  hasComponent,
  query,
  removeComponent,
  removeEntity,
} from 'bitecs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { takeCensus } from '../../src/components/world/census';
import { attach } from '../../src/components/world/entities';
import { restoreSnapshot, takeSnapshot } from '../../src/components/world/snapshot';
import { seconds } from '../../src/core/units';
import type { Run } from '../../src/runs/run';
import { EVERY_MODE, range, start, stateOf, wanderOn } from '../support/play';
import { bareWorld } from '../support/sandbox';

const STRETCH = seconds(4);
const STRETCHES = 7;
const look = (run: Run) => ({
  ...stateOf(run),
  census: takeCensus(run.world),
  ids: getAllEntities(run.world).toSorted(),
});

it.each(EVERY_MODE)('%s continues the same from a snapshot, restored forwards or backwards', (_, name) => {
  const jumps = fc.array(fc.nat(STRETCHES - 1), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(fc.nat(), fc.nat(), jumps, (seed, whim, order) => {
      const run = start(name, seed);
      const stretches = range(STRETCHES).map(() => {
        const snapshot = takeSnapshot(run.world);
        wanderOn(run, whim, STRETCH);
        return { snapshot, end: look(run) };
      });
      const stranger = start(name, seed);
      wanderOn(stranger, whim + 1, STRETCH);

      for (const index of order) {
        for (const used of [run, stranger]) {
          restoreSnapshot(used.world, stretches[index].snapshot);
          wanderOn(used, whim, STRETCH);
          expect(look(used)).toEqual(stretches[index].end);
        }
      }
    }),
    { numRuns: 4 },
  );
});

it.each(EVERY_MODE)('%s is alive again when a snapshot from before its end is restored', (_, name) => {
  const run = start(name);
  const spare = takeSnapshot(run.world);
  wanderOn(run, 1, STRETCH);
  const snapshot = takeSnapshot(run.world, spare);
  const before = look(run);
  wanderOn(run, 1, STRETCH);
  run.world.outcome = 'lost';
  restoreSnapshot(run.world, snapshot);
  expect(look(run)).toEqual(before);
});

it('keeps any entities and components that are added or removed, by any call of bitECS', () => {
  // More components than fit in one of bitECS's masks.
  const createComponents = () => Object.fromEntries(range(30).map((index) => [`Tag${index}`, {}]));
  const changes = fc.array(fc.tuple(fc.nat(4), fc.nat(), fc.nat()), { maxLength: 35, size: 'max' });
  const change = (world, script) => {
    const components = Object.values(world.components);
    for (const [action, which, component] of script) {
      const living = [...getAllEntities(world)];
      const [entity, tag] = [living[which % living.length], components[component % components.length]];
      if (action === 0 || living.length === 0) addEntity(world);
      else if (action === 1) removeEntity(world, entity);
      else if (action === 2) removeComponent(world, entity, ...getEntityComponents(world, entity).slice(0, 1));
      else addComponent(world, entity, tag);
    }
    commitRemovals(world);
  };
  const membersOf = (world) => ({
    living: getAllEntities(world).toSorted(),
    components: Object.values(world.components).map((component) => [...query(world, [component])].sort()),
    queries: Object.values(world.queries).map((entities) => [...entities].sort()),
  });
  fc.assert(
    fc.property(changes, changes, (mine, theirs) => {
      const [world, other] = [bareWorld({ createComponents }), bareWorld({ createComponents })];
      change(world, mine);
      change(other, theirs);
      restoreSnapshot(other, structuredClone(takeSnapshot(world)));
      expect(membersOf(other)).toEqual(membersOf(world));
      expect(range(5).map(() => addEntity(other))).toEqual(range(5).map(() => addEntity(world)));
    }),
  );
});

it('lets a copy of a run keep a component that a living entity has gained', () => {
  const run = start({ game: 'sky-fight', mode: 'classic' });
  attach(run.world, run.world.player, { Multiplier: { value: 3 } });
  const { world } = run.copy();
  expect(hasComponent(world, world.player, world.components.Multiplier)).toBe(true);
  expect(world.components.Multiplier.value[world.player]).toBe(3);
});
