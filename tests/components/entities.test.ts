import { commitRemovals, removeComponent, removeEntity } from 'bitecs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { takeCensus } from '../../src/components/world/census';
import { attach, createEntity } from '../../src/components/world/entities';
import { finish } from '../../src/components/world/world';
import { stepWorld } from '../../src/runs/run';
import { range } from '../support/play';
import { bareWorld } from '../support/sandbox';

it('a new entity inherits nothing from the last holder of its id', () => {
  const world = bareWorld();
  const { Velocity, Glyphs } = world.components;
  const old = createEntity(world, { Velocity: { x: 5 }, Glyphs: { text: '$' }, Hazard: {} });
  removeEntity(world, old);
  const heir = createEntity(world, { Velocity: {} });
  commitRemovals(world);
  expect([heir, Velocity.x[heir], Glyphs.text[heir]]).toEqual([old, 0, '']);
  expect([...world.queries.hazards]).toEqual([]);
});

it("the next system finds queries right, whatever the order of a new entity's components", () => {
  const world = bareWorld();
  const blueprints = [{ Velocity: {} }, { RowNode: {}, Velocity: {} }, { Velocity: {}, RowNode: {} }];
  const [made, found] = [[], []];
  const make = () => made.push(...blueprints.map((blueprint) => createEntity(world, blueprint)));
  stepWorld(world, [make, () => found.push(...world.queries.unqueued)], 0);
  expect(found).toEqual([made[0]]);
});

it('a system visits all of a query once, whatever it removes, adds or makes on the way', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('keep', 'remove', 'untag', 'replace'), { maxLength: 12 }), (deeds) => {
      const world = bareWorld();
      const entities = deeds.map(() => createEntity(world, { Hazard: {} }));
      const visited = [];
      const system = () => {
        for (const entity of world.queries.hazards) {
          const deed = deeds[visited.push(entity) - 1];
          if (deed === 'untag') removeComponent(world, entity, world.components.Hazard);
          else if (deed !== 'keep') removeEntity(world, entity);
          if (deed === 'replace') attach(world, createEntity(world, {}), { Pickup: {} });
        }
      };
      stepWorld(world, [system], 0);
      expect(visited).toEqual(entities);
      expect(new Set(world.queries.hazards)).toEqual(new Set(entities.filter((_, at) => deeds[at] === 'keep')));
    }),
  );
});

it.each(Object.keys(bareWorld().components))('%s comes back empty after it was removed, and not before', (name) => {
  const world = bareWorld();
  const component = world.components[name];
  const valuesOf = (entity) => Object.values(component).map((column) => column[entity]);
  const empty = valuesOf(1);
  const filled = empty.map((value) => (value === '' ? 'old' : 7));
  const fields = Object.fromEntries(range(filled.length).map((at) => [Object.keys(component)[at], filled[at]]));
  const entity = createEntity(world, { [name]: fields });
  attach(world, entity, { [name]: {} });
  expect(valuesOf(entity)).toEqual(filled);
  removeComponent(world, entity, component);
  attach(world, entity, { [name]: {} });
  expect(valuesOf(entity)).toEqual(empty);
});

it('a thing that becomes a node keeps its glyphs, which are its data', () => {
  const world = bareWorld();
  const entity = createEntity(world, { Glyphs: { text: '$' } });
  attach(world, entity, { RowNode: {} });
  expect(world.components.RowNode.data[entity]).toBe('$');
});

it('a full world says so', () => {
  const world = bareWorld({ capacity: 2 });
  createEntity(world, {});
  expect(() => createEntity(world, {})).toThrow('The world is full');
});

it('two worlds share nothing', () => {
  const [one, other] = [bareWorld(), bareWorld()];
  const entity = createEntity(one, { Position: { x: 7 } });
  expect([other.components.Position.x[entity], takeCensus(other).total]).toEqual([0, 0]);
});

it('the census counts the living, in total and by component', () => {
  const world = bareWorld();
  createEntity(world, { Position: {}, Velocity: {} });
  createEntity(world, { Position: {} });
  removeEntity(world, createEntity(world, { Position: {}, Hazard: {} }));
  expect(takeCensus(world)).toEqual({ total: 2, byComponent: { Position: 2, Velocity: 1 } });
});

it('the first ending of a run stands', () => {
  const world = bareWorld();
  finish(world, 'lost');
  finish(world, 'won');
  expect([world.outcome, world.events.map(({ type }) => type)]).toEqual(['lost', ['lost']]);
});
