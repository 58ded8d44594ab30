import { createWorld as createBitWorld, type EntityId } from 'bitecs';
import { IDLE, type Input } from '../core/input';
import { CELL, type Size } from '../core/units';
import { Columns } from './columns';
import { type ComponentName, type Components, createComponents } from './components';
import type { EventType, GameEvent } from './events';
import { createQueries, type Queries } from './queries';

/** bitECS numbers entities from 1. */
export const NOBODY: EntityId = 0;

export type Outcome = 'won' | 'lost' | null;

/** A non-blank cell of an entity that the player overlaps. */
export interface Contact {
  readonly entity: EntityId;
  readonly column: number;
  readonly row: number;
}

export type Effect = (world: World, contact: Contact) => void;
export type System = (world: World) => void;

/** What a game hands to the shared systems. None of it changes during a run. */
export interface Rules {
  readonly board: Size;
  /** Adds the next piece of the level, and adds the wait for the one after to `Spawner.wait`. */
  readonly generator: System;
  /** What touching each kind of thing does. */
  readonly effects: Readonly<Record<string, Effect>>;
  readonly winAt?: number;
  readonly loseAt?: number;
  /** Room for entities, where the default is too little. */
  readonly capacity?: number;
}

export interface World {
  readonly rules: Rules;
  readonly columns: Columns;
  readonly components: Components;
  readonly queries: Queries;
  /** The components of each living entity, by id. An entity keeps the ones it was made with. */
  readonly parts: (readonly ComponentName[] | undefined)[];
  player: EntityId;
  /** Owns the level's RowQueue, Spawner and Pace. */
  stage: EntityId;
  tick: number;
  score: number;
  outcome: Outcome;
  entitiesMade: number;
  // These three last for one tick.
  input: Input;
  readonly contacts: Contact[];
  readonly events: GameEvent[];
}

const DEFAULT_CAPACITY = 40;
const NUMBER_COLUMNS = Columns.count(createComponents);

/** A bitECS world that owns its component stores, so that any number of worlds stand side by side. */
export function createWorld(rules: Rules): World {
  const capacity = rules.capacity ?? DEFAULT_CAPACITY;
  const columns = new Columns(capacity, NUMBER_COLUMNS);
  const components = createComponents(columns);
  const world = createBitWorld<Omit<World, 'queries'>>({
    rules,
    columns,
    components,
    parts: new Array(capacity).fill(undefined),
    player: NOBODY,
    stage: NOBODY,
    tick: 0,
    score: 0,
    outcome: null,
    entitiesMade: 0,
    input: IDLE,
    contacts: [],
    events: [],
  });
  return Object.assign(world, { queries: createQueries(world, components) });
}

/** Reports an event at the middle of an entity. */
export function emit(world: World, type: EventType, amount = 0, entity: EntityId = world.player): void {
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
