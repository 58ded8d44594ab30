import { hasComponent } from 'bitecs';
import { emit } from '../../../components/world/world';
import type { FactoryWorld } from '../components';

/** Counts the bones that the player touched. */
export function collectBones(world: FactoryWorld): void {
  const { Bone, Bones } = world.components;
  for (const { entity } of world.contacts) {
    if (!hasComponent(world, entity, Bone)) continue;
    Bones.collected[world.player]++;
    emit(world, 'bone', 1, entity);
  }
}
