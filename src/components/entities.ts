import { addComponent, addEntity, commitRemovals, type EntityId, removeEntity } from 'bitecs';
import type { Art } from '../core/art';
import type { ComponentName, Components } from './components';
import type { World } from './world';

type Fields<Component> = {
  readonly [Field in keyof Component]?: Component[Field] extends string[] ? string : number;
};

/** An entity to be made: its components, and the fields that don't start at zero. */
export type Blueprint = { readonly [Name in ComponentName]?: Fields<Components[Name]> };

type Store = Record<string, { [entity: EntityId]: number | string }>;

export function createEntity(world: World, blueprint: Blueprint): EntityId {
  const entity = addEntity(world);
  if (entity >= world.columns.capacity) {
    throw new Error(`The world is full: raise its rules' capacity above ${world.columns.capacity}.`);
  }
  // bitECS hands out used ids at once and clears nothing.
  world.columns.clear(entity);
  const names = Object.keys(blueprint) as ComponentName[];
  for (const name of names) {
    const store: Store = world.components[name];
    const fields = blueprint[name] as Record<string, number | string>;
    for (const field in fields) store[field][entity] = fields[field];
  }
  attachParts(world, entity, names);
  world.entitiesMade++;
  return entity;
}

export function attachParts(world: World, entity: EntityId, names: readonly ComponentName[]): void {
  for (const name of names) addComponent(world, entity, world.components[name]);
  // A half-built entity may have matched a query with a Not, and bitECS puts off taking it out again.
  commitRemovals(world);
  world.parts[entity] = names;
}

/** Takes the entity out of every query at once, so a loop that destroys must run backwards. */
export function destroyEntity(world: World, entity: EntityId): void {
  removeEntity(world, entity);
  commitRemovals(world);
  world.parts[entity] = undefined;
}

/** The components of anything drawn. */
export function sprite(kind: string, art: Art, x: number, y: number): Blueprint {
  return {
    Position: { x, y, lastX: x, lastY: y },
    Glyphs: { kind, text: art.text, width: art.width, height: art.height },
  };
}

/** The components of anything drawn that the player can touch. */
export function touchable(world: World, kind: string, art: Art, x: number, y: number): Blueprint {
  return { ...sprite(kind, art, x, y), Collider: { serial: world.entitiesMade, bornTick: world.tick } };
}
