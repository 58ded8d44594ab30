import { type Art, artOf } from '../../core/art';
import { COURSE_LIMITS, gapTop, type Wall } from './courses/course';
import type { FactoryTable } from './tables';

/** A wall from the ceiling to the floor, with a lip on either side of its gap. */
export function wallArt({ walls }: FactoryTable, wall: Wall): Art {
  const [least, most] = [wallTop(wall), COURSE_LIMITS.row.most + overhangOf(wall)];
  const top = gapTop(wall);
  const rows: string[] = [];
  for (let row = least; row <= most; row++) {
    if (row >= top && row < top + wall.height) rows.push('');
    else rows.push((row === top - 1 || row === top + wall.height ? '/' : '#').repeat(walls.width));
  }
  return artOf(rows.map((row) => row.padEnd(walls.width)));
}

/** The row at which a wall's art starts. */
export function wallTop(wall: Wall): number {
  return COURSE_LIMITS.row.least - overhangOf(wall);
}

/** A sliding wall runs on through the ceiling and the floor, so that no way opens round its ends. */
function overhangOf({ slide = 0 }: Wall): number {
  return Math.abs(slide);
}
