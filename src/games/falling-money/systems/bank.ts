import type { EntityId } from 'bitecs';
import { resetMultiplier } from '../../../components/multiplier';
import { addScore } from '../../../systems/score';
import type { MoneyWorld } from '../components';

/** Turns a load into score when its carrier touches either edge. */
export function bank(world: MoneyWorld): void {
  for (const carrier of world.queries.carriers) {
    if (isBanking(world, carrier)) addScore(world, unload(world, carrier), 'banked');
  }
}

export function isBanking(world: MoneyWorld, carrier: EntityId): boolean {
  const { Position, Steering, Load } = world.components;
  const x = Position.x[carrier];
  return Load.amount[carrier] > 0 && (x <= Steering.leftmost[carrier] || x >= Steering.rightmost[carrier]);
}

/** Empties a load, which also resets the multiplier, and returns what it held. */
export function unload(world: MoneyWorld, carrier: EntityId): number {
  const { Load } = world.components;
  const amount = Load.amount[carrier];
  Load.amount[carrier] = 0;
  resetMultiplier(world, carrier);
  return amount;
}
