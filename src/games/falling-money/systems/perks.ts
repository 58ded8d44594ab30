import type { EntityId } from 'bitecs';
import { emit } from '../../../components/world/world';
import { CELL } from '../../../core/units';
import type { PerkWorld } from '../components';
import { perkLevel } from '../perks';
import { loadWorth } from '../shifts';
import { RUBBISH } from '../tables';
import { isBanking } from './bank';
import { addToLoad, itemAt, takeItem } from './catch';

/** A Lid knocks away rubbish that would have spilled a load, once a load for each of its levels. */
export function lid(world: PerkWorld): void {
  const { Lid, Load } = world.components;
  for (const basket of world.queries.withLid) {
    if (Load.amount[basket] === 0) Lid.used[basket] = 0;
    const rubbish = world.contacts.find((contact) => itemAt(world, contact) === RUBBISH);
    if (!rubbish || Load.amount[basket] === 0 || Lid.used[basket] >= Lid.level[basket]) continue;
    takeItem(world, rubbish);
    Lid.used[basket]++;
    emit(world, 'forgiven', Load.amount[basket]);
  }
}

/** Rubbish that lands right beside a Daredevil pays as a coin does, once for each of its levels. */
export function daredevil(world: PerkWorld): void {
  const { Daredevil, Position, Glyphs, Collider, RowQueue, RowNode } = world.components;
  const hasLineLanded = Collider.bornTick[RowQueue.tail[world.spawner]] === world.tick;
  if (!hasLineLanded) return;
  const line = RowQueue.head[world.spawner];
  for (const basket of world.queries.withDaredevil) {
    const left = (Position.x[basket] - Position.x[line]) / CELL;
    const right = left + Glyphs.width[basket];
    const items = RowNode.data[line];
    const isBeside = items[left - 1] === RUBBISH || items[right] === RUBBISH;
    if (!isBeside || items.slice(left, right).includes(RUBBISH)) continue;
    addToLoad(world, basket, Daredevil.level[basket] * world.table.rush.coinPoints, 'dared');
  }
}

/** As a load is banked, a Jackpot adds its bonus to a big one, and halves a small one. */
export function jackpot(world: PerkWorld): void {
  const { Load } = world.components;
  for (const basket of world.queries.withJackpot) {
    if (!isBanking(world, basket)) continue;
    const change = loadWorth(world, basket) - Load.amount[basket];
    Load.amount[basket] += change;
    emit(world, change > 0 ? 'jackpot' : 'docked', change);
  }
}

/** A HeadStart keeps the multiplier from falling all the way after a bank or a spill. */
export function headStart(world: PerkWorld): void {
  const { Multiplier } = world.components;
  for (const basket of world.queries.withHeadStart) {
    Multiplier.value[basket] = Math.max(Multiplier.value[basket], leastMultiplier(world, basket));
  }
}

export function leastMultiplier(world: PerkWorld, basket: EntityId): number {
  return 1 + perkLevel(world, 'HeadStart', basket) * world.table.perks.headStart;
}
