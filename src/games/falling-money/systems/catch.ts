import { type EntityId, hasComponent } from 'bitecs';
import { multiply } from '../../../components/multiplier';
import { type Contact, emit } from '../../../components/world/world';
import { withGlyph } from '../../../core/art';
import { addScore } from '../../../systems/score';
import type { ClassicWorld, MoneyWorld, RushWorld } from '../components';
import { MONEY, RUBBISH } from '../tables';
import { unload } from './bank';

/** Takes what was touched out of the sky: money adds points, and rubbish costs them. */
export function catchForPoints(world: ClassicWorld): void {
  const { points } = world.table;
  for (const contact of world.contacts) {
    if (takeItem(world, contact) === MONEY) addScore(world, points.money, 'caught');
    else addScore(world, points.rubbish, 'stung');
  }
}

/** Takes what was touched out of the sky: money adds to the load, and rubbish spills it. */
export function catchForLoad(world: RushWorld): void {
  for (const contact of world.contacts) {
    const item = takeItem(world, contact);
    if (item === MONEY) addToLoad(world, world.player, world.table.rush.coinPoints, 'caught');
    else if (item === RUBBISH) emit(world, 'spilled', -unload(world, world.player));
  }
}

/** Adds points at the multiplier, which raises it. */
export function addToLoad(world: MoneyWorld, basket: EntityId, points: number, why: 'caught' | 'dared'): void {
  const amount = multiply(world, basket, points);
  world.components.Load.amount[basket] += amount;
  emit(world, why, amount);
}

/** An item is no entity, but one glyph in a line of the sky. Anything else that is touched has none. */
export function itemAt(world: MoneyWorld, { entity, column }: Contact): string | null {
  const { RowNode } = world.components;
  return hasComponent(world, entity, RowNode) ? RowNode.data[entity][column] : null;
}

/** Takes the item that was touched out of its line. */
export function takeItem(world: MoneyWorld, contact: Contact): string | null {
  const { RowNode } = world.components;
  const item = itemAt(world, contact);
  if (item) RowNode.data[contact.entity] = withGlyph(RowNode.data[contact.entity], contact.column, ' ');
  return item;
}
