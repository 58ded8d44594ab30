import type { Ink } from '../../../scenes/text/ink';
import type { Picture } from '../../../scenes/text/picture';

/** A gear turns by one tooth in this many pictures. */
export const GEAR_FRAMES = 8;
/** Gears are drawn in cells of half the board's size, or they wouldn't look round. */
export const GEAR_SCALE = 0.5;

/** A toothed wheel with spokes, `radius` rows from its hub to the tips of its teeth. */
export function gear(ink: Ink, radius: number, teeth: number, frame: number): Picture {
  const [columns, rows] = [4 * radius + 1, 2 * radius + 1];
  return {
    name: `gear ${radius} ${frame}`,
    columns,
    rows,
    compose(write) {
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          const [x, y] = [(column - 2 * radius) / 2, row - radius];
          const turned = (Math.atan2(y, x) / (2 * Math.PI) + 1) * teeth + frame / GEAR_FRAMES;
          write(glyphAt(Math.hypot(x, y) / (radius + 0.3), turned % 1), column, row, ink);
        }
      }
    },
  };
}

/** `out` runs from 0 at the hub to 1 at the tips, and `round` from 0 to 1 across one tooth and its gap. */
function glyphAt(out: number, round: number): string {
  if (out > 1) return ' ';
  if (out > 0.82) return round < 0.5 ? '%' : ' ';
  if (out > 0.64) return '%';
  if (out < 0.1) return ' ';
  if (out < 0.26) return '@';
  return Math.abs(round - 0.25) * out < 0.08 ? '+' : ' ';
}
