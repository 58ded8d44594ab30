import type { Size } from '../../../core/units';
import { SOLID_SPACE } from '../../../scenes/text/atlas';
import type { Ink } from '../../../scenes/text/ink';
import type { Picture, Write } from '../../../scenes/text/picture';

/** A piece of text art in a landscape. */
export interface Prop extends Size {
  readonly name: string;
  readonly lines: readonly string[];
}

/** Blank lines at the top and bottom of the art are dropped. */
export function propOf(name: string, art: string): Prop {
  const lines = art.replace(/^\s*\n|\s+$/g, '').split('\n');
  return { name, lines, columns: Math.max(...lines.map(({ length }) => length)), rows: lines.length };
}

export function pictureOf(prop: Prop, outline: Ink, solid: Ink): Picture {
  return { ...prop, compose: (write) => writeProp(write, prop, 0, 0, outline, solid) };
}

/** What its outline encloses is shaded, and hides whatever lies behind. */
export function writeProp(write: Write, prop: Prop, left: number, top: number, outline: Ink, solid: Ink): void {
  const isOutside = outsideOf(prop);
  for (const [row, line] of prop.lines.entries()) {
    for (const [column, glyph] of [...line].entries()) {
      if (isOutside(column, row)) continue;
      const isRim = isOutside(column - 1, row) || isOutside(column + 1, row) || isOutside(column, row - 1);
      write(glyph === ' ' ? SOLID_SPACE : glyph, left + column, top + row, isRim ? outline : solid);
    }
  }
}

/** Finds the blanks that can be reached from above or from the sides. A prop stands on its last line. */
function outsideOf({ lines, columns, rows }: Prop): (column: number, row: number) => boolean {
  const key = (column: number, row: number): number => (row + 1) * (columns + 2) + column + 1;
  const reached = new Set<number>();
  const waiting = [[-1, -1]];
  for (const [column, row] of waiting) {
    if (column < -1 || column > columns || row < -1 || row >= rows || reached.has(key(column, row))) continue;
    if ((lines[row]?.[column] ?? ' ') !== ' ') continue;
    reached.add(key(column, row));
    waiting.push([column - 1, row], [column + 1, row], [column, row - 1], [column, row + 1]);
  }
  return (column, row) => reached.has(key(column, row));
}
