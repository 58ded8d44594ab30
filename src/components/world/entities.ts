import { addComponent, addEntity, commitRemovals, type EntityId, removeComponent, removeEntity } from 'bitecs';
import type { Art } from '../../core/art';
import type { World } from './world';

type Fields<Component> = {
  readonly [Field in keyof Component]?: Component[Field] extends string[] ? string : number;
};

/** Some of a world's components, each with the fields that don't start at zero. */
export type Blueprint<Own extends World = World> = {
  readonly [Name in keyof Own['components']]?: Fields<Own['components'][Name]>;
};

type Stores = Record<string, Record<string, { [entity: EntityId]: number | string }>>;

export function createEntity<Own extends World>(world: Own, blueprint: Blueprint<Own>): EntityId {
  const entity = addEntity(world);
  if (entity >= world.columns.capacity) {
    throw new Error(`The world is full: raise its capacity above ${world.columns.capacity}.`);
  }
  // bitECS hands out used ids at once and clears nothing.
  world.columns.clear(entity);
  attach(world, entity, blueprint);
  world.entitiesMade++;
  return entity;
}

/** Adds components to an entity, at any time in its life. */
export function attach<Own extends World>(world: Own, entity: EntityId, blueprint: Blueprint<Own>): void {
  const stores: Stores = world.components;
  for (const name in blueprint) {
    const fields = blueprint[name] as Record<string, number | string>;
    for (const field in fields) stores[name][field][entity] = fields[field];
    addComponent(world, entity, stores[name]);
  }
  // A half-built entity may have matched a query with a Not, and bitECS puts off taking it out again.
  commitRemovals(world);
}

/** Like `destroyEntity`, this changes queries at once, so a loop over one of them must run backwards. */
export function detach(world: World, entity: EntityId, ...components: object[]): void {
  removeComponent(world, entity, ...components);
  commitRemovals(world);
}

export function destroyEntity(world: World, entity: EntityId): void {
  removeEntity(world, entity);
  commitRemovals(world);
}

/** The components of anything drawn. */
export function sprite(ink: string, art: Art, x: number, y: number): Blueprint {
  return {
    Position: { x, y, lastX: x, lastY: y },
    Glyphs: { ink, text: art.text, width: art.width, height: art.height },
  };
}

/** The components of anything drawn that the player can touch. */
export function touchable(world: World, ink: string, art: Art, x: number, y: number): Blueprint {
  const { Position, Glyphs } = sprite(ink, art, x, y);
  return { Position, Glyphs, Collider: { serial: world.entitiesMade, bornTick: world.tick } };
}
