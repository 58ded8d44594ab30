import { type EntityId, getAllEntities, hasComponent } from 'bitecs';
import { NOBODY, type World } from '../../components/world/world';

export type Value = number | string;
/** An entity's components by name, each with the values of its fields. */
export type EntityState = Readonly<Record<string, Readonly<Record<string, Value>>>>;
/** A plain copy of a world, by entity id. The world's own fields are under `NOBODY`, as a component called `World`. */
export type WorldState = ReadonlyMap<EntityId, EntityState>;

export interface FieldAddress {
  readonly entity: EntityId;
  readonly component: string;
  readonly field: string;
}

/**
 * With no component, the entity was made or removed, and with no field, the component was. `from` and `to` then say
 * whether it is there. A field that has come with its component is changed from null.
 */
export interface Change {
  readonly entity: EntityId;
  readonly component: string | null;
  readonly field: string | null;
  readonly from: Value | boolean | null;
  readonly to: Value | boolean;
}

/** A world's components, for code that knows them only by name. */
export function storesOf(world: World): Record<string, Record<string, Int32Array | string[]>> {
  return world.components;
}

/** It makes no query, so looking can't change a run. */
export function readWorld(world: World): WorldState {
  const stores = Object.entries(storesOf(world));
  const state = new Map<EntityId, EntityState>([[NOBODY, { World: ownFieldsOf(world) }]]);
  for (const entity of getAllEntities(world).toSorted((a, b) => a - b)) {
    const components: Record<string, Record<string, Value>> = {};
    for (const [name, store] of stores) {
      if (!hasComponent(world, entity, store)) continue;
      components[name] = Object.fromEntries(Object.entries(store).map(([field, column]) => [field, column[entity]]));
    }
    state.set(entity, components);
  }
  return state;
}

/** Null while the entity doesn't have the component. */
export function readField(world: World, { entity, component, field }: FieldAddress): Value | null {
  if (entity === NOBODY) return ownFieldsOf(world)[field];
  const store = storesOf(world)[component];
  return hasComponent(world, entity, store) ? store[field][entity] : null;
}

export function changesBetween(before: WorldState, after: WorldState): Change[] {
  const changes: Change[] = [];
  for (const entity of new Set([...before.keys(), ...after.keys()])) {
    const [was, is] = [before.get(entity), after.get(entity)];
    if (!was || !is) changes.push({ entity, component: null, field: null, from: !!was, to: !!is });
    if (!is) continue;
    for (const component of Object.keys({ ...was, ...is })) {
      const [old, fields] = [was?.[component], is[component]];
      if (!old || !fields) changes.push({ entity, component, field: null, from: !!old, to: !!fields });
      for (const [field, to] of Object.entries(fields ?? {})) {
        const from = old?.[field] ?? null;
        if (from !== to) changes.push({ entity, component, field, from, to });
      }
    }
  }
  return changes;
}

export function queuesIn(state: WorldState): EntityId[] {
  return [...state.keys()].filter((entity) => state.get(entity)?.RowQueue);
}

/** A queue's nodes from its head. An experiment can link the list into a ring, so it stops at a node that it has met. */
export function nodesIn(state: WorldState, queue: EntityId): EntityId[] {
  const nodes: EntityId[] = [];
  let node = state.get(queue)?.RowQueue?.head;
  while (typeof node === 'number' && node !== NOBODY && !nodes.includes(node)) {
    nodes.push(node);
    node = state.get(node)?.RowNode?.next;
  }
  return nodes;
}

function ownFieldsOf({ score, outcome, entitiesMade }: World): Record<string, Value> {
  return { score, outcome: outcome ?? 'none yet', entitiesMade };
}
