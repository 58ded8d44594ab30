import type { Job } from '../../core/job';
import type { Size } from '../../core/units';
import { type Atlas, type Cell, createCanvas, drawText } from './atlas';
import type { Ink } from './ink';

/** The one glyph of a picture's atlas. */
export const PICTURE_GLYPH = '#';
/** About a millisecond of work. */
const GLYPHS_PER_PIECE = 300;

/** Writes text into a picture. Lines follow line feeds, and a space leaves what is already there. */
export type Write = (text: string, column: number, row: number, ink: Ink) => void;

/** Text art that never changes. It is baked into one large glyph, so a thousand cells cost one draw. */
export interface Picture extends Size {
  /** Within one place, pictures of one name must look the same. */
  readonly name: string;
  compose(write: Write): void;
}

export function* bakePicture(picture: Picture, cell: Cell, atlasOf: (ink: Ink) => Job<Atlas>): Job<Atlas> {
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

  const context = createCanvas(columns * cell.width, rows * cell.height);
  const atlases = new Map<Ink, Atlas>();
  let done = 0;
  for (const [index, { glyph, ink }] of cells) {
    if (done++ % GLYPHS_PER_PIECE === 0) yield done / cells.size;
    const atlas = atlases.get(ink) ?? (yield* atlasOf(ink));
    atlases.set(ink, atlas);
    drawText(context, atlas, glyph, (index % columns) * cell.width, Math.floor(index / columns) * cell.height);
  }
  const { canvas } = context;
  return { canvas, glyphs: PICTURE_GLYPH, perRow: 1, cell: { width: canvas.width, height: canvas.height }, margin: 0 };
}
