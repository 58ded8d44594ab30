import type { EntityId } from 'bitecs';
import { emit } from '../../../components/world/world';
import { ACTION } from '../../../core/input';
import { slide } from '../../../systems/input';
import type { SkyWorld } from '../components';

/** A charged dash throws the player a short way in the direction last steered. */
export function dash(world: SkyWorld): void {
  const { Dash, Gliding, Position } = world.components;
  for (const entity of world.queries.dashers) {
    if (world.input & ACTION && isCharged(world, entity)) {
      Dash.charge[entity] = 0;
      Dash.ticksLeft[entity] = Dash.durationTicks[entity];
      emit(world, 'dashed', Gliding.heading[entity]);
    }
    if (Dash.ticksLeft[entity] === 0) continue;
    Dash.ticksLeft[entity]--;
    // It replaces this tick's steering, so a dash is as long with a key held as without.
    Position.x[entity] = Position.lastX[entity];
    slide(world, entity, Gliding.heading[entity] * Dash.speed[entity]);
  }
}

export function chargeDash(world: SkyWorld, entity: EntityId): void {
  if (isCharged(world, entity)) return;
  world.components.Dash.charge[entity]++;
  if (isCharged(world, entity)) emit(world, 'charged');
}

export function isCharged(world: SkyWorld, entity: EntityId = world.player): boolean {
  const { Dash } = world.components;
  return Dash.charge[entity] === Dash.cost[entity];
}
