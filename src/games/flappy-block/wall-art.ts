import { type Art, artOf } from '../../core/art';
import { COURSE_LIMITS, gapTop, type Wall } from './courses/course';
import type { FactoryTable } from './tables';

/** A wall from the ceiling to the floor, with a lip on either side of its gap. */
export function wallArt({ walls }: FactoryTable, wall: Wall): Art {
  const { least, most } = COURSE_LIMITS.row;
  const top = gapTop(wall);
  const rows: string[] = [];
  for (let row = least; row <= most; row++) {
    if (row >= top && row < top + wall.height) rows.push('');
    else rows.push((row === top - 1 || row === top + wall.height ? '/' : '#').repeat(walls.width));
  }
  return artOf(rows.map((row) => row.padEnd(walls.width)));
}
