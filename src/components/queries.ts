import { Not, type QueryResult, type QueryTerm } from 'bitecs';
import type { SharedComponents } from './components';

/** The entities that have all these components. bitECS keeps the array up to date. */
export type Query = (...terms: QueryTerm[]) => QueryResult;

/**
 * Each query is made once, with the world. Calling bitECS's `query` again allocates, and calling it from
 * the drawing side could reorder the simulation. No result depends on the order of a query's entities.
 */
export function createSharedQueries(all: Query, has: SharedComponents) {
  return {
    players: all(has.Player),
    hazards: all(has.Hazard),
    pickups: all(has.Pickup),
    drawn: all(has.Position, has.Glyphs),
    moving: all(has.Position, has.Velocity),
    colliders: all(has.Collider),
    spawners: all(has.Spawner),
    queues: all(has.RowQueue),
    stacks: all(has.RowQueue, has.Stacked),
    /** What moves across the board without being a node of a RowQueue. */
    unqueued: all(has.Velocity, Not(has.RowNode, has.Player)),
    steered: all(has.Steering),
    steppers: all(has.Steering, has.Stepping),
    gliders: all(has.Steering, has.Gliding),
    jumpers: all(has.Jumping, has.Gravity),
    withGravity: all(has.Gravity),
    odometers: all(has.Odometer),
  };
}

export type SharedQueries = ReturnType<typeof createSharedQueries>;
