import { Random } from '../../../../core/random';
import type { Size } from '../../../../core/units';
import type { Inks } from '../../../../scenes/draw/inks';
import type { Bounds } from '../../../../scenes/draw/layout';
import { SOLID_SPACE } from '../../../../scenes/text/atlas';
import type { Picture, Write } from '../../../../scenes/text/picture';

const MOON = `
   _.oo888o.
 ,88888P"'
o8888P
88888(
88888b
"88888b.    .
 "Y888888o8P'
    """""'`;

const SIGNS = ['BANK', 'MINT', 'LOANS', 'GOLD', 'CASH', '24 HRS', 'VAULT'];
const WATER_TOWER = ' /\\\n[##]\n/||\\';

/** A city at night, in small cells. `board` is where the board stands in the picture. */
export function skyline(inks: Inks, { columns, rows }: Size, board: Bounds): Picture {
  const { left: boardLeft, right: boardRight, bottom: boardBottom } = board;
  return {
    name: `skyline ${columns} ${rows} ${boardLeft}`,
    columns,
    rows,
    compose(write) {
      const random = new Random(11, 'skyline');
      for (let star = 0; star < (columns * rows) / 90; star++) {
        write(
          random.pick([..."···'+"]),
          random.between(0, columns),
          random.between(0, rows),
          random.pick([inks.far, inks.near, inks.edge]),
        );
      }
      write(MOON, Math.max(1, Math.floor(boardLeft * 0.25)), 2, inks.muted);
      const tallest = Math.min(rows * 0.72, 60);
      for (let left = -2; left < columns; ) left += farTower(write, inks, random, left, rows, tallest);
      for (let left = -3; left < columns; ) {
        // The city steps down toward the board, so that nothing tall crowds it.
        const away = Math.max(boardLeft - left, left - boardRight, 0);
        left += nearTower(
          write,
          inks,
          random,
          left,
          rows,
          Math.min(tallest * 0.8, Math.max(10, (rows - boardBottom) * 0.9) + away * 0.55),
        );
      }
    },
  };
}

function farTower(write: Write, inks: Inks, random: Random, left: number, ground: number, tallest: number): number {
  const width = random.between(6, 11);
  const top = ground - random.between(Math.floor(tallest * 0.5), Math.floor(tallest));
  write(`┌${'─'.repeat(width - 2)}┐`, left, top, inks.far);
  if (random.chance(40)) write('│\n│\n┴', left + (width >> 1), top - 2, inks.far);
  for (let row = top + 1; row < ground; row++) {
    const panes = Array.from({ length: width - 2 }, () => (random.chance(28) ? '·' : SOLID_SPACE));
    write(`│${panes.join('')}│`, left, row, inks.far);
  }
  return width + random.between(0, 2);
}

function nearTower(write: Write, inks: Inks, random: Random, left: number, ground: number, tallest: number): number {
  const width = 2 * random.between(4, 7) + 1;
  const top = ground - random.between(Math.floor(tallest * 0.55), Math.floor(tallest));
  const litPercent = random.between(20, 55);
  write('='.repeat(width), left, top, inks.masonry);
  for (let row = top + 1; row < ground; row++) {
    write(SOLID_SPACE.repeat(width), left, row, inks.masonry);
    for (let column = 1; column < width - 1; column += 2) {
      write('▪', left + column, row, random.chance(litPercent) ? inks.lamp : inks.masonry);
    }
  }
  const roof = random.between(0, 3);
  if (roof === 0) {
    write(WATER_TOWER, left + 2, top - 3, inks.edge);
  } else if (roof === 1) {
    write('│\n┼\n│', left + width - 3, top - 3, inks.edge);
  } else {
    const sign = random.pick(SIGNS);
    const at = left + ((width - sign.length) >> 1);
    write(sign, at, top - 2, roof === 2 ? inks.accent : inks.special);
    write(`┬${'─'.repeat(sign.length - 2)}┬`, at, top - 1, inks.edge);
  }
  return width + random.between(1, 3);
}
