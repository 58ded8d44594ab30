import type { Job } from '../../core/job';
import { BLOCK_GLYPHS, drawBlock } from './block-glyphs';
import { fontOf } from './font';
import type { GlyphStyle, Ink } from './ink';

/** Phaser skips a space. This one is drawn, so it shows its cell's fill. */
export const SOLID_SPACE = '\u00a0';

/** A text whose spaces hide what is behind them. */
export function opaque(text: string): string {
  return text.replaceAll(' ', SOLID_SPACE);
}

const ASCII = String.fromCharCode(...Array.from({ length: 94 }, (_, index) => 33 + index));
/** All that can be drawn. Any other character is left blank. */
export const ALL_GLYPHS = `${ASCII}${SOLID_SPACE}·↑↓${BLOCK_GLYPHS}`;
const GLYPHS_PER_ROW = 12;
/** The font's size for a cell one pixel wide, and how far down a cell its baseline lies. */
export const EM_PER_CELL = 1 / 0.6;
const BASELINE = 0.79;

/** The size of one glyph, in whole device pixels. */
export interface Cell {
  readonly width: number;
  readonly height: number;
}

/** Glyphs in a grid of slots: each a cell, with `margin` pixels around it for the glow. */
export interface Atlas {
  readonly canvas: HTMLCanvasElement;
  readonly glyphs: string;
  readonly perRow: number;
  readonly cell: Cell;
  readonly margin: number;
}

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export function createCanvas(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error('This browser gave no canvas to draw on. It may be short of memory.');
  return context;
}

/** Draws an ink's glyphs at exactly the size they are shown, as a terminal does. */
export function* bakeAtlas(ink: Ink, cell: Cell): Job<Atlas> {
  const glyphs = ` ${ink.only ?? ALL_GLYPHS}`;
  const margin = ink.glow ? Math.ceil(Math.min(cell.width * 0.9, 6 + cell.width * 0.45)) : 0;
  const perRow = Math.min(GLYPHS_PER_ROW, glyphs.length);
  const slot = slotSize({ cell, margin });
  const context = createCanvas(perRow * slot.width, Math.ceil(glyphs.length / perRow) * slot.height);
  const atlas = { canvas: context.canvas, glyphs, perRow, cell, margin };

  context.font = fontOf(cell.width * EM_PER_CELL);
  const cornerOf = (index: number): [x: number, y: number] => [
    (index % perRow) * slot.width + margin,
    Math.floor(index / perRow) * slot.height + margin,
  ];
  const styleOf = (index: number): GlyphStyle => ink.except?.[glyphs[index]] ?? ink;
  for (let index = 1; index < glyphs.length; index++) {
    if (index % perRow === 0) yield index / glyphs.length;
    context.save();
    context.translate(...cornerOf(index));
    drawGlyph(context, styleOf(index).shownAs ?? glyphs[index], styleOf(index), cell);
    context.restore();
  }
  if (ink.glow) addGlow(context, margin, ink.glow);
  context.globalCompositeOperation = 'destination-over';
  for (let index = 1; index < glyphs.length; index++) {
    const { fill } = styleOf(index);
    if (!fill) continue;
    context.fillStyle = fill;
    context.fillRect(...cornerOf(index), cell.width, cell.height);
  }
  return atlas;
}

export function slotSize({ cell, margin }: Pick<Atlas, 'cell' | 'margin'>): Cell {
  return { width: cell.width + 2 * margin, height: cell.height + 2 * margin };
}

/** The size of a text in pixels, with the margin for its glow on every side. */
export function measureText({ cell, margin }: Atlas, text: string): Cell {
  const lines = text.split('\n');
  const columns = Math.max(...lines.map(({ length }) => length));
  return { width: columns * cell.width + 2 * margin, height: lines.length * cell.height + 2 * margin };
}

/** Copies a text from an atlas to a canvas, a glyph at a time. `left` and `top` are its first cell's corner. */
export function drawText(context: Context2D, atlas: Atlas, text: string, left: number, top: number): void {
  const { canvas, glyphs, perRow, cell, margin } = atlas;
  const { width, height } = slotSize(atlas);
  let x = left - margin;
  let y = top - margin;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '\n') {
      x = left - margin;
      y += cell.height;
      continue;
    }
    const index = text[at] === ' ' ? -1 : glyphs.indexOf(text[at]);
    if (index >= 0) {
      const [fromX, fromY] = [(index % perRow) * width, Math.floor(index / perRow) * height];
      context.drawImage(canvas, fromX, fromY, width, height, x, y, width, height);
    }
    x += cell.width;
  }
}

function drawGlyph(context: CanvasRenderingContext2D, glyph: string, style: GlyphStyle, cell: Cell): void {
  const { width, height } = cell;
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  context.fillStyle = style.colour;
  if (drawBlock(context, glyph, width, height)) return;

  // On a cell that is taller than usual, the glyph is stretched to match.
  const stretch = height / (2 * width);
  if (!style.enlarge) {
    context.translate(0, Math.round(height * BASELINE));
    context.scale(1, stretch);
    // A stand-in font may be wider than the cell. The last argument squeezes it to fit.
    context.fillText(glyph, 0, 0, width + 0.5);
    return;
  }
  context.translate(width / 2, height / 2);
  context.scale(style.enlarge, style.enlarge * stretch);
  const box = context.measureText(glyph);
  const x = (box.actualBoundingBoxLeft - box.actualBoundingBoxRight) / 2;
  context.fillText(glyph, x, (box.actualBoundingBoxAscent - box.actualBoundingBoxDescent) / 2);
}

/** Lays a blurred copy of the glyphs behind them. A browser without canvas filters just goes without. */
function addGlow(context: CanvasRenderingContext2D, margin: number, strength: number): void {
  if (typeof context.filter !== 'string') return;
  context.save();
  context.globalCompositeOperation = 'destination-over';
  context.globalAlpha = strength;
  context.filter = `blur(${margin * 0.42}px)`;
  context.drawImage(context.canvas, 0, 0);
  context.restore();
}
