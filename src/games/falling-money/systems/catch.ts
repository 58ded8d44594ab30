import { multiply } from '../../../components/multiplier';
import { type Contact, emit } from '../../../components/world/world';
import { cellIndex, withGlyph } from '../../../core/art';
import { addScore } from '../../../systems/score';
import type { ClassicWorld, MoneyWorld, RushWorld } from '../components';
import { MONEY } from '../tables';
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
    const { player } = world;
    if (takeItem(world, contact) === MONEY) {
      const amount = multiply(world, player, world.table.rush.coinPoints);
      world.components.Load.amount[player] += amount;
      emit(world, 'caught', amount);
    } else {
      emit(world, 'spilled', -unload(world, player));
    }
  }
}

/** An item is no entity, but one glyph in a line of the sky. This takes the one that was touched out of its line. */
function takeItem(world: MoneyWorld, { entity, column, row }: Contact): string {
  const { Glyphs } = world.components;
  const index = cellIndex(Glyphs.width[entity], column, row);
  const item = Glyphs.text[entity][index];
  Glyphs.text[entity] = withGlyph(Glyphs.text[entity], index, ' ');
  return item;
}
