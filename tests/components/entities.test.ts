import { expect, it } from 'vitest';
import { takeCensus } from '../../src/components/world/census';
import { createEntity, destroyEntity } from '../../src/components/world/entities';
import { finish } from '../../src/components/world/world';
import { bareWorld } from '../support/sandbox';

it('a new entity inherits nothing from the last holder of its id', () => {
  const world = bareWorld();
  const { Velocity, Glyphs } = world.components;
  const old = createEntity(world, { Velocity: { x: 5 }, Glyphs: { text: '$' }, Hazard: {} });
  destroyEntity(world, old);
  const heir = createEntity(world, { Velocity: {} });
  expect([heir, Velocity.x[heir], Glyphs.text[heir]]).toEqual([old, 0, '']);
  expect([...world.queries.hazards]).toEqual([]);
});

it('queries are right as soon as an entity is made, whatever the order of its components', () => {
  const world = bareWorld();
  const loose = createEntity(world, { Velocity: {} });
  createEntity(world, { RowNode: {}, Velocity: {} });
  createEntity(world, { Velocity: {}, RowNode: {} });
  expect([...world.queries.loose]).toEqual([loose]);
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
  destroyEntity(world, createEntity(world, { Position: {}, Hazard: {} }));
  expect(takeCensus(world)).toEqual({ total: 2, byComponent: { Position: 2, Velocity: 1 } });
});

it('the first ending of a run stands', () => {
  const world = bareWorld();
  finish(world, 'lost');
  finish(world, 'won');
  expect([world.outcome, world.events.map(({ type }) => type)]).toEqual(['lost', ['lost']]);
});
