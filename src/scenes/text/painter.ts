import type { Atlas, Cell } from './atlas';
import type { AtlasSource, FontBook } from './font-book';
import type { Ink } from './ink';
import type { Label } from './label';
import { PICTURE_GLYPH, type Picture } from './picture';

/** What a painter draws on: Phaser's sprites, or a layer. Positions are in device pixels. */
export interface Surface {
  beginFrame(): void;
  /** Later texts are drawn over earlier ones. */
  draw(atlas: Atlas, text: string, x: number, y: number, alpha: number): void;
  /** Whatever wasn't drawn since `beginFrame` is gone from the screen. */
  endFrame(): void;
}

/**
 * Draws a frame as bitmap text. Positions are in cells, may be fractional, and snap to device pixels.
 * A `scale` picks glyphs that are baked at that size, so nothing is stretched when it is drawn.
 */
export class Painter {
  private cell: Cell = { width: 1, height: 2 };
  private originX = 0;
  private originY = 0;
  private owner: object | null = null;
  private opacity = 1;
  private isOnlyPreparing = false;

  constructor(
    private readonly surface: Surface,
    private readonly fonts: Pick<FontBook, 'atlasOf' | 'prepare'>,
  ) {}

  frame(cell: Cell, originX: number, originY: number, draw: () => void): void {
    this.cell = cell;
    this.originX = originX;
    this.originY = originY;
    this.surface.beginFrame();
    draw();
    this.surface.endFrame();
  }

  text(text: string, x: number, y: number, ink: Ink, alpha = 1, scale = 1): void {
    if (text !== '') this.draw(ink, text, x, y, alpha, scale);
  }

  /** One line of text, with its middle at `x` and `y`. */
  centred(text: string, x: number, y: number, ink: Ink, alpha = 1, scale = 1): void {
    this.text(text, x - (text.length * this.glyphColumns(scale)) / 2, y - this.glyphRows(scale) / 2, ink, alpha, scale);
  }

  picture(picture: Picture, x: number, y: number, alpha = 1, scale = 1): void {
    this.draw(picture, PICTURE_GLYPH, x, y, alpha, scale);
  }

  /** A label is one glyph high at its scale. */
  label(label: Label, x: number, y: number, alpha: number, scale: number): void {
    this.draw(label, PICTURE_GLYPH, x, y, alpha, scale);
  }

  labelColumns(label: Label, scale: number): number {
    return this.fonts.atlasOf(this.owner, label, this.cellAt(scale)).cell.width / this.cell.width;
  }

  /** Has an ink or a picture baked over the next frames, so that its first use makes no stutter. */
  prepare(source: Ink | Picture, scale = 1): void {
    this.fonts.prepare(this.owner, source, this.cellAt(scale));
  }

  /** How many of the board's columns one glyph covers at a scale, once it is rounded to whole pixels. */
  glyphColumns(scale: number): number {
    return this.cellAt(scale).width / this.cell.width;
  }

  /** The same in rows. The two differ where the board's cells are taller than usual. */
  glyphRows(scale: number): number {
    return this.cellAt(scale).height / this.cell.height;
  }

  /** Draws at an opacity, with atlases that belong to `owner`. */
  group(owner: object, opacity: number, draw: () => void): void {
    this.owner = owner;
    this.opacity = opacity;
    try {
      draw();
    } finally {
      this.owner = null;
      this.opacity = 1;
    }
  }

  /** Draws nothing, and prepares all that `draw` would need. */
  prepareAll(draw: () => void): void {
    this.isOnlyPreparing = true;
    try {
      draw();
    } finally {
      this.isOnlyPreparing = false;
    }
  }

  /** Only the board's own cell may be taller than usual. Words and pictures at other scales keep their shape. */
  private cellAt(scale: number): Cell {
    if (scale === 1) return this.cell;
    const width = Math.max(1, Math.round(this.cell.width * scale));
    return { width, height: 2 * width };
  }

  private draw(source: AtlasSource, text: string, x: number, y: number, alpha: number, scale: number): void {
    if (this.isOnlyPreparing || alpha * this.opacity <= 0) {
      this.fonts.prepare(this.owner, source, this.cellAt(scale));
      return;
    }
    const atlas = this.fonts.atlasOf(this.owner, source, this.cellAt(scale));
    const left = this.originX + Math.round(x * this.cell.width);
    const top = this.originY + Math.round(y * this.cell.height);
    this.surface.draw(atlas, text, left, top, alpha * this.opacity);
  }
}
