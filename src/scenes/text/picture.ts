import type { Job } from '../../core/job';
import type { Size } from '../../core/units';
import { type Atlas, type Cell, createCanvas, drawText, SOLID_SPACE } from './atlas';
import type { Ink } from './ink';

/** The one glyph of a picture's atlas. */
export const PICTURE_GLYPH = '#';
/** How many glyphs are baked in one frame. */
const DRAWS_PER_PIECE = 40;

/** Writes text into a picture, at a whole cell. Lines follow line feeds, and a space leaves what is already there. */
export type Write = (text: string, column: number, row: number, ink: Ink) => void;

/** Text art that never changes. It is baked into one large glyph, so a thousand cells cost one draw. */
export interface Picture extends Size {
  /** Within one place, pictures of one name must look the same. */
  readonly name: string;
  compose(write: Write): void;
}

export function* bakePicture(picture: Picture, cell: Cell, atlasOf: (ink: Ink) => Job<Atlas>): Job<Atlas> {
  const { columns, rows } = picture;
  const { glyphs, inks } = composeCells(picture);
  const context = createCanvas(columns * cell.width, rows * cell.height);
  const atlases = new Map<Ink, Atlas>();
  let draws = 0;
  for (let index = 0; index < glyphs.length; index++) {
    const [glyph, ink] = [glyphs[index], inks[index]];
    if (!glyph) continue;
    if (draws++ % DRAWS_PER_PIECE === 0) yield index / glyphs.length;
    const [x, y] = [(index % columns) * cell.width, Math.floor(index / columns) * cell.height];
    if (glyph === SOLID_SPACE) {
      // A sky is mostly blanks, and a whole run of them is one rectangle.
      const first = index;
      while ((index + 1) % columns !== 0 && glyphs[index + 1] === glyph && inks[index + 1] === ink) index++;
      context.fillStyle = ink.fill ?? 'transparent';
      context.fillRect(x, y, (index + 1 - first) * cell.width, cell.height);
      continue;
    }
    const atlas = atlases.get(ink) ?? (yield* atlasOf(ink));
    atlases.set(ink, atlas);
    drawText(context, atlas, glyph, x, y);
  }
  const { canvas } = context;
  return { canvas, glyphs: PICTURE_GLYPH, perRow: 1, cell: { width: canvas.width, height: canvas.height }, margin: 0 };
}

/** Each cell's glyph and ink, row by row. A cell that nothing was written in has none. */
function composeCells(picture: Picture): { glyphs: string[]; inks: Ink[] } {
  const { columns, rows } = picture;
  const [glyphs, inks] = [new Array<string>(columns * rows), new Array<Ink>(columns * rows)];
  picture.compose((text, left, top, ink) => {
    let [column, row] = [left, top];
    for (const glyph of text) {
      if (glyph === '\n') {
        [column, row] = [left, row + 1];
        continue;
      }
      if (glyph !== ' ' && column >= 0 && column < columns && row >= 0 && row < rows) {
        glyphs[row * columns + column] = glyph;
        inks[row * columns + column] = ink;
      }
      column++;
    }
  });
  return { glyphs, inks };
}
