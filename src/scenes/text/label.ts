import type { Colour } from '../../theme/colour';
import { type Atlas, type Cell, createCanvas, EM_PER_CELL } from './atlas';
import { fontOf } from './font';
import { PICTURE_GLYPH } from './picture';

/** Longer words are squeezed into this many cells. */
const MOST_COLUMNS = 16;

/**
 * A few words in any script and direction, in a frame. An atlas has only ASCII, and can't join or reorder letters,
 * so the browser lays the words out, and they are baked into one glyph as a picture is.
 */
export interface Label {
  readonly words: string;
  readonly colour: Colour;
}

export function bakeLabel({ words, colour }: Label, cell: Cell): Atlas {
  const font = fontOf(cell.width * EM_PER_CELL);
  const context = createCanvas(1, cell.height);
  const { canvas } = context;
  context.font = font;
  const wordsWidth = Math.min(Math.ceil(context.measureText(words).width), MOST_COLUMNS * cell.width);
  // Resizing a canvas resets its context.
  canvas.width = wordsWidth + cell.width;
  Object.assign(context, { font, fillStyle: colour, strokeStyle: colour, textAlign: 'center', textBaseline: 'middle' });
  context.fillText(words, canvas.width / 2, Math.round(cell.height * 0.54), wordsWidth);
  context.globalAlpha = 0.45;
  context.strokeRect(0.5, 0.5, canvas.width - 1, canvas.height - 1);
  return { canvas, glyphs: PICTURE_GLYPH, perRow: 1, cell: { width: canvas.width, height: canvas.height }, margin: 0 };
}
