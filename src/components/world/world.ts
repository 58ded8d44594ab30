import { createWorld as createBitWorld, type EntityId, query, registerComponents } from 'bitecs';
import { IDLE, type Input } from '../../core/input';
import { CELL, type Size } from '../../core/units';
import { createSharedComponents, type SharedComponents } from '../components';
import type { GameEvent, SharedEventType } from '../events';
import { createSharedQueries, type Query, type SharedQueries } from '../queries';
import { Columns } from './columns';

/** bitECS numbers entities from 1. */
export const NOBODY: EntityId = 0;

export type Outcome = 'won' | 'lost' | null;

/** A non-blank cell of an entity that the player overlaps. */
export interface Contact {
  readonly entity: EntityId;
  readonly column: number;
  readonly row: number;
}

/** Written as a method's type, so that the engine can hold a game's systems without knowing that game's world. */
export type System<Own extends World = World> = { run(world: Own): void }['run'];

/** What a mode makes a world from. None of it changes during a run. */
export interface WorldConfig<Own extends World = World> {
  readonly board: Size;
  /** The most entities that there will be at once. */
  readonly capacity: number;
  /** The figures and art of this version of the rules, and whatever lays out this level. */
  readonly table: Own['table'];
  /** Adds the next piece of the level, and adds the wait for the one after to `Spawner.wait`. */
  readonly generator: System<Own>;
  readonly winAt?: number;
  readonly loseAt?: number;
  /** The game's own components and queries, which stand beside the shared ones. */
  createComponents?(columns: Columns): object;
  createQueries?(all: Query, has: Own['components']): object;
}

/**
 * A bitECS world that owns its component stores, so that any number of worlds stand side by side.
 * The type's parameters are what a game adds; the engine sees a plain `World`.
 */
export class World<Components = unknown, Queries = unknown, Table = unknown, EventType extends string = string> {
  readonly columns: Columns;
  readonly components: SharedComponents & Components;
  readonly queries: SharedQueries & Queries;
  readonly table: Table;
  tick = 0;
  score = 0;
  outcome: Outcome = null;
  entitiesMade = 0;
  // These three last for one tick.
  input: Input = IDLE;
  contacts: Contact[] = [];
  events: GameEvent<SharedEventType | EventType>[] = [];

  constructor(readonly config: WorldConfig) {
    createBitWorld(this);
    const createComponents = (columns: Columns): SharedComponents & Components =>
      Object.assign(createSharedComponents(columns), config.createComponents?.(columns) as Components);
    this.table = config.table as Table;
    this.columns = new Columns(config.capacity, Columns.count(createComponents));
    this.components = createComponents(this.columns);
    // In a fixed order, so that a component has the same bit in every world of a mode. Snapshots rely on that.
    registerComponents(this, Object.values(this.components));
    const all: Query = (...terms) => query(this, terms);
    const ownQueries = config.createQueries?.(all, this.components) as Queries;
    this.queries = Object.assign(createSharedQueries(all, this.components), ownQueries);
  }

  /** The one entity tagged Player. */
  get player(): EntityId {
    return this.queries.players[0];
  }

  /** The one entity with a Spawner. It also has the level's RowQueue and Pace. */
  get spawner(): EntityId {
    return this.queries.spawners[0];
  }
}

export type EventTypeOf<Own extends World> = Own['events'][number]['type'];

/** Reports an event at the middle of an entity. */
export function emit<Own extends World>(world: Own, type: EventTypeOf<Own>, amount = 0, entity = world.player): void {
  const { Position, Glyphs } = world.components;
  const x = Position.x[entity] / CELL + Glyphs.width[entity] / 2;
  const y = Position.y[entity] / CELL + Glyphs.height[entity] / 2;
  world.events.push({ type, x, y, amount });
}

/** The first ending of a run stands. */
export function finish(world: World, outcome: 'won' | 'lost'): void {
  if (world.outcome !== null) return;
  world.outcome = outcome;
  emit(world, outcome);
}
