import { BLOCK_GLYPHS, drawBlock } from './block-glyphs';
import type { GlyphStyle, Ink } from './ink';

export const FONT = '700 16px "JetBrains Mono"';
/** Phaser skips a space. This one is drawn, so it shows its cell's fill. */
export const SOLID_SPACE = '\u00a0';

/** A text whose spaces hide what is behind them. */
export function opaque(text: string): string {
  return text.replaceAll(' ', SOLID_SPACE);
}

const ASCII = String.fromCharCode(...Array.from({ length: 94 }, (_, index) => 33 + index));
const ALL_GLYPHS = `${ASCII}${SOLID_SPACE}·↑↓${BLOCK_GLYPHS}`;
const GLYPHS_PER_ROW = 12;
/** The font's advance, and the place of its baseline in a cell. */
const EM_PER_CELL = 1 / 0.6;
const BASELINE = 0.79;

/** Glyphs in a grid of slots: each a cell, with `margin` pixels around it for the glow. */
export interface Atlas {
  readonly canvas: HTMLCanvasElement;
  readonly glyphs: string;
  readonly perRow: number;
  readonly slotWidth: number;
  readonly slotHeight: number;
  readonly margin: number;
}

export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser gave no canvas to draw on.');
  return context;
}

/** Draws an ink's glyphs at exactly the size they are shown, `cell` device pixels wide, as a terminal does. */
export function bakeAtlas(ink: Ink, cell: number): Atlas {
  const glyphs = ` ${ink.only ?? ALL_GLYPHS}`;
  const margin = ink.glow ? Math.ceil(Math.min(cell * 0.9, 6 + cell * 0.45)) : 0;
  const [slotWidth, slotHeight] = [cell + 2 * margin, 2 * cell + 2 * margin];
  const perRow = Math.min(GLYPHS_PER_ROW, glyphs.length);
  const context = createCanvas(perRow * slotWidth, Math.ceil(glyphs.length / perRow) * slotHeight);
  const atlas = { canvas: context.canvas, glyphs, perRow, slotWidth, slotHeight, margin };

  context.font = FONT.replace('16px', `${cell * EM_PER_CELL}px`);
  const eachGlyph = (draw: (glyph: string, style: GlyphStyle) => void): void => {
    for (const glyph of glyphs.slice(1)) {
      const [x, y] = slotOf(atlas, glyph);
      context.save();
      context.translate(x + margin, y + margin);
      draw(glyph, ink.except?.[glyph] ?? ink);
      context.restore();
    }
  };
  eachGlyph((glyph, style) => drawGlyph(context, glyph, style, cell));
  if (ink.glow) addGlow(context, margin, ink.glow);
  context.globalCompositeOperation = 'destination-over';
  eachGlyph((_, { fill }) => {
    if (!fill) return;
    context.fillStyle = fill;
    context.fillRect(0, 0, cell, 2 * cell);
  });
  return atlas;
}

export function slotOf({ glyphs, perRow, slotWidth, slotHeight }: Atlas, glyph: string): [number, number] {
  const index = Math.max(0, glyphs.indexOf(glyph));
  return [(index % perRow) * slotWidth, Math.floor(index / perRow) * slotHeight];
}

function drawGlyph(
  context: CanvasRenderingContext2D,
  glyph: string,
  { colour, enlarge }: GlyphStyle,
  cell: number,
): void {
  context.beginPath();
  context.rect(0, 0, cell, 2 * cell);
  context.clip();
  context.fillStyle = colour;
  if (drawBlock(context, glyph, cell)) return;
  if (!enlarge) {
    context.fillText(glyph, 0, Math.round(2 * cell * BASELINE));
    return;
  }
  context.translate(cell / 2, cell);
  context.scale(enlarge, enlarge);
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
