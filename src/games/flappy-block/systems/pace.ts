import { ramp } from '../../../core/units';
import type { FactoryWorld } from '../components';

/** Speeds the level up with time, and everything that it carries. */
export function pace(world: FactoryWorld): void {
  const { Pace, SpeedUp, Velocity } = world.components;
  for (const spawner of world.queries.speedingUp) {
    const speed = ramp(SpeedUp.first[spawner], SpeedUp.top[spawner], world.tick, SpeedUp.rampTicks[spawner]);
    Pace.now[spawner] = speed;
    for (const entity of world.queries.carried) Velocity.x[entity] = -speed;
  }
}
