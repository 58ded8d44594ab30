import { emit } from '../../../components/world/world';
import type { SkyWorld } from '../components';

/** A diver gives its warning, then drops at speed. */
export function dive(world: SkyWorld): void {
  const { Dive, Velocity } = world.components;
  for (const entity of world.queries.divers) {
    if (world.tick === Dive.warnTick[entity]) emit(world, 'warning', 0, entity);
    if (world.tick === Dive.diveTick[entity]) Velocity.y[entity] = Dive.speed[entity];
  }
}
