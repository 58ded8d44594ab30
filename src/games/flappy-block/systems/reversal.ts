import { type EntityId, hasComponent } from 'bitecs';
import { emit } from '../../../components/world/world';
import type { FactoryWorld } from '../components';

/** Runs reversed gravity down, and turns it the right way up at the end. */
export function reversal(world: FactoryWorld): void {
  const { Reversal } = world.components;
  for (const entity of world.queries.reversible) {
    if (Reversal.ticksLeft[entity] === 0 || --Reversal.ticksLeft[entity] > 0) continue;
    flip(world, entity, 1);
    emit(world, 'righted');
  }
}

/** A black box reverses gravity. A second one only renews the time. */
export function touchBlackBoxes(world: FactoryWorld): void {
  const { BlackBox, Reversal } = world.components;
  for (const { entity } of world.contacts) {
    if (!hasComponent(world, entity, BlackBox)) continue;
    const { player } = world;
    if (Reversal.ticksLeft[player] === 0) flip(world, player, -1);
    Reversal.ticksLeft[player] = Reversal.durationTicks[player];
    emit(world, 'reversed', 0, entity);
  }
}

/** The player floats for a moment, which gives them time to react. */
function flip(world: FactoryWorld, entity: EntityId, direction: number): void {
  const { Gravity, Reversal, Velocity } = world.components;
  Gravity.direction[entity] = direction;
  Gravity.floatTicks[entity] = Reversal.floatTicks[entity];
  Velocity.y[entity] = 0;
}
