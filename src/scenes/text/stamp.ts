import type { BitmapText } from 'phaser';
import { type Atlas, createCanvas, drawText, measureText } from './atlas';

/** A text is copied into one image once it has this many glyphs and has been drawn this often. */
const LEAST_GLYPHS = 4;
const LEAST_DRAWS = 12;

/**
 * How the Canvas renderer draws one text from one atlas. Phaser's own way makes five canvas calls a
 * glyph, which for a full board is several milliseconds. This makes one a glyph, and one in all for a
 * text that lasts. WebGL batches glyphs itself, and doesn't come here.
 */
export class Stamp {
  /** In pixels, with the glow that reaches `margin` beyond the cells on every side. */
  readonly width: number;
  readonly height: number;
  readonly margin: number;
  private image: HTMLCanvasElement | null = null;
  private draws = 0;

  constructor(
    private readonly atlas: Atlas,
    private readonly text: string,
  ) {
    const { width, height } = measureText(atlas, text);
    this.margin = atlas.margin;
    this.width = width + 2 * atlas.margin;
    this.height = height + 2 * atlas.margin;
  }

  /** Stands in for a sprite's `renderCanvas`. Our sprites are never scaled or turned, nor our cameras scrolled. */
  readonly renderCanvas: BitmapText['renderCanvas'] = ({ currentContext: context }, sprite, camera) => {
    const { atlas, text, margin } = this;
    if (++this.draws === LEAST_DRAWS && text.replace(/[ \n]/g, '').length >= LEAST_GLYPHS) {
      const image = createCanvas(this.width, this.height);
      drawText(image, atlas, text, margin, margin);
      this.image = image.canvas;
    }
    const x = camera.x + sprite.x;
    const y = camera.y + sprite.y;
    context.globalAlpha = sprite.alpha;
    if (this.image) context.drawImage(this.image, x - margin, y - margin);
    else drawText(context, atlas, text, x, y);
  };
}
