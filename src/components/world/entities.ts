import { addComponent, addEntity, type EntityId, getEntityComponents } from 'bitecs';
import type { Art } from '../../core/art';
import type { World } from './world';

type Fields<Component> = {
  readonly [Field in keyof Component]?: Component[Field] extends string[] ? string : number;
};

/** Some of a world's components, each with the fields that don't start at zero. */
export type Blueprint<Own extends World = World> = {
  readonly [Name in keyof Own['components']]?: Fields<Own['components'][Name]>;
};

type Store = Record<string, { [entity: EntityId]: number | string }>;

export class WorldIsFull extends Error {}

export function createEntity<Own extends World>(world: Own, blueprint: Blueprint<Own>): EntityId {
  const entity = addEntity(world);
  if (entity >= world.columns.capacity) {
    throw new WorldIsFull(`The world is full: raise its capacity above ${world.columns.capacity}.`);
  }
  // bitECS hands out used ids at once and clears nothing.
  world.columns.clear(entity);
  addComponents(world, entity, blueprint);
  world.entitiesMade++;
  return entity;
}

/** Adds components to a living entity. One that it has already keeps the fields that the blueprint leaves out. */
export function attach<Own extends World>(world: Own, entity: EntityId, blueprint: Blueprint<Own>): void {
  const stores: Record<string, Store> = world.components;
  for (const name in blueprint) {
    // A component that was removed has left its values behind.
    for (const column of Object.values(stores[name])) {
      if (column[entity] && !isInUse(world, entity, column))
        column[entity] = typeof column[entity] === 'string' ? '' : 0;
    }
  }
  addComponents(world, entity, blueprint);
}

/** Whether any component that the entity has now holds this column. Two components can share one. */
function isInUse(world: World, entity: EntityId, column: Store[string]): boolean {
  return getEntityComponents(world, entity).some((store: Store) => Object.values(store).includes(column));
}

function addComponents<Own extends World>(world: Own, entity: EntityId, blueprint: Blueprint<Own>): void {
  const stores: Record<string, Store> = world.components;
  for (const name in blueprint) {
    const fields = blueprint[name] as Record<string, number | string>;
    for (const field in fields) stores[name][field][entity] = fields[field];
    addComponent(world, entity, stores[name]);
  }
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
