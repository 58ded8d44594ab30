import { drawnX, drawnY, type View } from '../../../scenes/draw/view';
import { SOLID_SPACE } from '../../../scenes/text/atlas';
import type { Write } from '../../../scenes/text/picture';
import type { SkyWorld } from '../components';

/** Shades what a hull's walls enclose, so that a lane is never in doubt. Each section's deck is one baked picture. */
export function drawCarrierDeck({ painter, inks, world, blend }: View<SkyWorld>): void {
  const { Glyphs } = world.components;
  const { board } = world.table;
  for (const section of world.queries.hullSections) {
    const [text, columns, rows] = [Glyphs.text[section], Glyphs.width[section], Glyphs.height[section]];
    const [x, y] = [drawnX(world, section, blend), drawnY(world, section, blend)];
    const compose = (write: Write): void => {
      for (const [row, line] of text.split('\n').entries()) {
        // A hull has no wall on a side that runs off the board.
        const left = x === 0 ? 0 : Math.max(0, line.search(/\S/));
        const right = x + columns === board.columns ? columns : line.trimEnd().length;
        write(SOLID_SPACE.repeat(right - left), left, row, inks.named.deck);
      }
    };
    const deck = { name: `deck ${inks.named.deck.fill} ${x} ${text}`, columns, rows, compose };
    if (y + rows <= 0) painter.prepare(deck);
    else if (y < board.rows) painter.picture(deck, x, y);
  }
}
