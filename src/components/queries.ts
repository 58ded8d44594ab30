import { Not, type QueryResult, type QueryTerm, query, type World } from 'bitecs';
import type { Components } from './components';

/**
 * bitECS keeps a query's array up to date, so each is asked for once, here. Asking again allocates,
 * and asking from the drawing side could reorder the simulation. No result depends on their order.
 */
export function createQueries(world: World, has: Components) {
  const all = (...terms: QueryTerm[]): QueryResult => query(world, terms);
  return {
    drawn: all(has.Position, has.Glyphs),
    moving: all(has.Position, has.Velocity),
    colliders: all(has.Collider),
    queues: all(has.RowQueue),
    stacks: all(has.RowQueue, has.Stacked),
    carried: all(has.Carried),
    unqueued: all(has.Carried, Not(has.RowNode)),
    milestones: all(has.Milestone),
    vanishing: all(has.Vanishing),
    divers: all(has.Dive),
    weavers: all(has.Weave),
    grazeable: all(has.Grazeable),
    steered: all(has.Steering),
    steppers: all(has.Steering, has.Stepping),
    gliders: all(has.Steering, has.Gliding),
    jumpers: all(has.Jumping, has.Gravity),
    heavy: all(has.Gravity),
  };
}

export type Queries = ReturnType<typeof createQueries>;
