import { hasComponent, removeComponent } from 'bitecs';
import { attach } from '../../src/components/world/entities';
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
      removeComponent(world, entity, Hazard);
      attach(world, entity, { Pickup: {} });
      addScore(world, world.table.stone.points, 'bounced');
    }
  }
  for (const entity of sheltered) {
    if (--Shelter.ticksLeft[entity] === 0) removeComponent(world, entity, Shelter);
  }
}
