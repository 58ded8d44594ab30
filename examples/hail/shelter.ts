import { hasComponent } from 'bitecs';
import { attach, detach } from '../../src/components/world/entities';
import { emit } from '../../src/components/world/world';
import { addScore } from '../../src/systems/score';
import type { HailWorld } from './components';

/** An umbrella shelters the player for a while. A stone that meets it is no longer a hazard, but a pickup. */
export function shelter(world: HailWorld): void {
  const { Umbrella, Shelter, Hazard } = world.components;
  const { sheltered } = world.queries;
  for (const { entity } of world.contacts) {
    if (hasComponent(world, entity, Umbrella)) {
      attach(world, world.player, { Shelter: { ticksLeft: world.table.umbrella.shelterTicks } });
      emit(world, 'sheltered');
    } else if (sheltered.length > 0) {
      detach(world, entity, Hazard);
      attach(world, entity, { Pickup: {} });
      addScore(world, world.table.stone.points, 'bounced');
    }
  }
  // Backwards, because detaching takes the entity out of this very query.
  for (let index = sheltered.length - 1; index >= 0; index--) {
    if (--Shelter.ticksLeft[sheltered[index]] === 0) detach(world, sheltered[index], Shelter);
  }
}
