import { type Art, artOf } from '../../core/art';
import { COURSE_LIMITS, gapTop, type Wall } from '../../courses/course';
import { FLAPPY_BLOCK } from './rules';

const { board, walls } = FLAPPY_BLOCK;

export const BAILEY = artOf(['Uo.oU', '[_w_]']);
/** The dots are its reach: drawn, and so touched, like the rest. */
export const BLACK_BOX = artOf([':::::', ':[?]:', ':::::']);
export const BONE = artOf(['}=={']);
export const SLAB = artOf(['='.repeat(board.columns)]);

/** A wall from the ceiling to the floor, with a lip on either side of its gap. */
export function wallArt(wall: Wall): Art {
  const { least, most } = COURSE_LIMITS.row;
  const top = gapTop(wall);
  const rows: string[] = [];
  for (let row = least; row <= most; row++) {
    if (row >= top && row < top + wall.height) rows.push('');
    else rows.push((row === top - 1 || row === top + wall.height ? '/' : '#').repeat(walls.width));
  }
  return artOf(rows.map((row) => row.padEnd(walls.width)));
}
