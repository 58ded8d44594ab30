import { hasComponent } from 'bitecs';
import { emit } from '../../../components/world/world';
import type { FactoryWorld } from '../components';

/** Counts the bones that the player touched, and gives a charge of Magic time for each so many. */
export function collectBones(world: FactoryWorld): void {
  const { Bone, Bones, Magic } = world.components;
  const { player } = world;
  for (const { entity } of world.contacts) {
    if (!hasComponent(world, entity, Bone)) continue;
    Bones.collected[player]++;
    emit(world, 'bone', 1, entity);
    if (Bones.perCharge[player] > 0 && Bones.collected[player] % Bones.perCharge[player] === 0) {
      Magic.charges[player]++;
      emit(world, 'charged');
    }
  }
}
