import type { Size } from '../../core/units';
import { type Atlas, createCanvas, slotOf } from './atlas';
import type { Ink } from './ink';

/** Writes text into a picture. Lines follow line feeds, and a space leaves what is already there. */
export type Write = (text: string, column: number, row: number, ink: Ink) => void;

/** Text art that never changes. It is baked into one large glyph, so a thousand cells cost one draw. */
export interface Picture extends Size {
  /** Pictures of one name must look the same. */
  readonly name: string;
  compose(write: Write): void;
}

export function bakePicture(picture: Picture, cell: number, atlasOf: (ink: Ink) => Atlas): HTMLCanvasElement {
  const { columns, rows } = picture;
  const cells = new Map<number, { glyph: string; ink: Ink }>();
  picture.compose((text, left, top, ink) => {
    for (const [down, line] of text.split('\n').entries()) {
      for (const [across, glyph] of [...line].entries()) {
        const [column, row] = [left + across, top + down];
        if (glyph !== ' ' && column >= 0 && column < columns) cells.set(row * columns + column, { glyph, ink });
      }
    }
  });

  const context = createCanvas(columns * cell, rows * 2 * cell);
  for (const [index, { glyph, ink }] of cells) {
    const atlas = atlasOf(ink);
    const { canvas, slotWidth, slotHeight, margin } = atlas;
    const [x, y] = [(index % columns) * cell - margin, Math.floor(index / columns) * 2 * cell - margin];
    context.drawImage(canvas, ...slotOf(atlas, glyph), slotWidth, slotHeight, x, y, slotWidth, slotHeight);
  }
  return context.canvas;
}
