import type { EntityId } from 'bitecs';
import type { SkyWorld } from '../components';

/** A weaver swings from side to side. */
export function weave(world: SkyWorld): void {
  const { Velocity } = world.components;
  for (const entity of world.queries.weavers) {
    Velocity.x[entity] = weaveOffset(world, entity, world.tick) - weaveOffset(world, entity, world.tick - 1);
  }
}

/** How far a weaver is from the middle of its lane: two parabolas, which pass for a sine in integers. */
export function weaveOffset(world: SkyWorld, entity: EntityId, tick: number): number {
  const { Weave } = world.components;
  const half = Weave.periodTicks[entity] / 2;
  const phase = (tick - Weave.startTick[entity]) % Weave.periodTicks[entity];
  const along = phase % half;
  const offset = Math.trunc((4 * Weave.swing[entity] * along * (half - along)) / (half * half));
  return phase < half ? offset : -offset;
}
