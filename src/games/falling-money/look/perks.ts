import { drawnX, drawnY, type View } from '../../../scenes/draw/view';
import type { MoneyWorld } from '../components';
import { perkLevel } from '../perks';

/** Tints each crate, so that it reads as one solid thing. */
export function drawCrateBackings({ painter, inks, world, blend }: View<MoneyWorld>): void {
  const { width, height } = world.components.Glyphs;
  for (const crate of world.queries.crates) {
    const block = `${'█'.repeat(width[crate])}\n`.repeat(height[crate]);
    painter.text(block, drawnX(world, crate, blend), drawnY(world, crate, blend), inks.named.crate, 0.16);
  }
}

/** A lid lies on the rim while it can forgive a spill, and a daredevil's reach is marked on the floor. */
export function drawBasketPerks({ painter, inks, world, blend }: View<MoneyWorld>): void {
  const { Lid, Glyphs } = world.components;
  const { player } = world;
  const [x, rim, width] = [drawnX(world, player, blend), world.table.sky.rows, Glyphs.width[player]];
  if (Lid.used[player] < perkLevel(world, 'Lid')) {
    // Two strokes, for a line thick enough to see on a phone.
    for (const y of [rim - 0.5, rim - 0.57]) painter.text('─'.repeat(width), x, y, inks.special);
  }
  if (perkLevel(world, 'Daredevil') > 0) painter.text(`_${' '.repeat(width)}_`, x - 1, rim, inks.special);
}
