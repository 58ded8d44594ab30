import type { World } from '../components/world';
import { ramp } from '../core/units';

/** Speeds the level up with time, and everything that it carries. */
export function pace(world: World): void {
  const { Pace, Velocity } = world.components;
  const { stage } = world;
  Pace.now[stage] = ramp(Pace.first[stage], Pace.top[stage], world.tick, Pace.rampTicks[stage]);
  for (const entity of world.queries.carried) Velocity.x[entity] = -Pace.now[stage];
}
