import type { Random } from '../../core/random';
import { drawTypes, type Placed, placeAbove } from './planes';
import type { ClassicTable } from './tables';

/** A full turn of the ring on which a wave is spread out. */
const RING = 1 << 16;

/**
 * Spaces the planes round a ring and turns it at random. Each is then as likely in one column as in
 * any other, from one wing tip on the board to the other, and no column is safer than the rest.
 */
export function scatter({ fleet, board, apartColumns }: ClassicTable, size: number, random: Random): Placed[] {
  const types = drawTypes(fleet, size, random);
  const { enemies } = fleet;
  const positions = (width: number): number => board.columns + width - 1;
  const arcs = types.map((type, index) => {
    const widths = [enemies[type].width, enemies[types[(index + 1) % types.length]].width];
    return Math.ceil((RING * (Math.max(...widths) + apartColumns + 1)) / positions(Math.min(...widths)));
  });
  const slack = Math.max(0, RING - arcs.reduce((sum, arc) => sum + arc));
  const extras = types.map(() => random.between(0, slack)).sort((a, b) => a - b);
  let turn = random.between(0, RING - 1);
  return types.map((type, index) => {
    const { width } = enemies[type];
    const along = (turn + extras[index]) % RING;
    turn += arcs[index];
    return placeAbove(fleet, type, Math.floor((along * positions(width)) / RING) - width + 1);
  });
}
