import type { EntityId } from 'bitecs';
import { resetMultiplier } from '../../../components/multiplier';
import { addScore } from '../../../systems/score';
import type { MoneyWorld } from '../components';

/** Turns a load into score when the basket touches either edge. */
export function bank(world: MoneyWorld): void {
  for (const basket of world.queries.withLoad) {
    if (isBanking(world, basket)) addScore(world, unload(world, basket), 'banked');
  }
}

export function isBanking(world: MoneyWorld, basket: EntityId): boolean {
  const { Position, Steering, Load } = world.components;
  const x = Position.x[basket];
  return Load.amount[basket] > 0 && (x <= Steering.leftmost[basket] || x >= Steering.rightmost[basket]);
}

/** Empties a load, which also resets the multiplier, and returns what it held. */
export function unload(world: MoneyWorld, basket: EntityId): number {
  const { Load } = world.components;
  const amount = Load.amount[basket];
  Load.amount[basket] = 0;
  resetMultiplier(world, basket);
  return amount;
}
