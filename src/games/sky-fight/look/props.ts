import type { Size } from '../../../core/units';
import { outsideOf, sizeOf } from '../../../scenes/draw/text-art';
import { SOLID_SPACE } from '../../../scenes/text/atlas';
import type { Ink } from '../../../scenes/text/ink';
import type { Picture, Write } from '../../../scenes/text/picture';

/** A piece of text art in a landscape. */
export interface Prop extends Size {
  /** The art itself, which tells its pictures from those of other props. */
  readonly name: string;
  readonly lines: readonly string[];
}

/** Blank lines at the top and bottom of the art are dropped. */
export function propOf(art: string): Prop {
  const lines = art.replace(/^\s*\n|\s+$/g, '').split('\n');
  return { name: art, lines, ...sizeOf(lines) };
}

export function pictureOf(prop: Prop, outline: Ink, solid: Ink): Picture {
  return { ...prop, compose: (write) => writeProp(write, prop, 0, 0, outline, solid) };
}

/** What its outline encloses is shaded, and hides whatever lies behind. */
export function writeProp(write: Write, prop: Prop, left: number, top: number, outline: Ink, solid: Ink): void {
  const isOutside = outsideOf(prop.lines, true);
  for (const [row, line] of prop.lines.entries()) {
    for (const [column, glyph] of [...line].entries()) {
      if (isOutside(column, row)) continue;
      const isRim = isOutside(column - 1, row) || isOutside(column + 1, row) || isOutside(column, row - 1);
      write(glyph === ' ' ? SOLID_SPACE : glyph, left + column, top + row, isRim ? outline : solid);
    }
  }
}
