import type { Art } from '../../core/art';
import { COURSE_LIMITS, gapTop, type Wall } from './courses/course';
import type { FactoryTable } from './tables';

/** A wall from the ceiling to the floor, with a lip on either side of its gap. */
export function wallArt({ walls }: FactoryTable, wall: Wall): Art {
  const [least, most] = [wallTop(wall), COURSE_LIMITS.row.most + overhangOf(wall)];
  const top = gapTop(wall);
  const [brick, lip, gap] = ['#', '/', ' '].map((glyph) => glyph.repeat(walls.width));
  const rows: string[] = [];
  for (let row = least; row <= most; row++) {
    if (row >= top && row < top + wall.height) rows.push(gap);
    else rows.push(row === top - 1 || row === top + wall.height ? lip : brick);
  }
  return { text: rows.join('\n'), width: walls.width, height: rows.length };
}

/** The row at which a wall's art starts. */
export function wallTop(wall: Wall): number {
  return COURSE_LIMITS.row.least - overhangOf(wall);
}

/** A sliding wall runs on through the ceiling and the floor, so that no way opens round its ends. */
function overhangOf({ slide = 0 }: Wall): number {
  return Math.abs(slide);
}
