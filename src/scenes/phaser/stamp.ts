import type { Cameras, GameObjects, Renderer } from 'phaser';
import { type Atlas, createCanvas, drawText, measureText } from '../text/atlas';

/** Making an image costs about as much as drawing this many glyphs. */
const IMAGE_COST = 20;

/**
 * How the Canvas renderer draws one text from one atlas. Phaser's own way makes five canvas calls a
 * glyph, which for a full board is several milliseconds. This makes one a glyph, and one in all for a
 * text that lasts. WebGL batches glyphs itself, and doesn't come here.
 */
export class Stamp {
  private image: HTMLCanvasElement | null = null;
  private readonly glyphs: number;
  /** The draws that an image would have saved so far. It is made once they would have paid for it. */
  private wastedDraws = 0;

  constructor(
    private readonly atlas: Atlas,
    private readonly text: string,
  ) {
    this.glyphs = countGlyphs(text);
  }

  /** Takes over the drawing of a sprite that shows this text. It must not be scaled or turned, nor its camera scrolled. */
  takeOver(sprite: GameObjects.BitmapText): void {
    Object.assign(sprite, { renderCanvas: this.renderCanvas });
  }

  private readonly renderCanvas = (
    { currentContext: context }: Renderer.Canvas.CanvasRenderer,
    sprite: GameObjects.BitmapText,
    camera: Cameras.Scene2D.Camera,
  ): void => {
    const { atlas, text } = this;
    this.wastedDraws += this.glyphs - 1;
    if (this.wastedDraws > IMAGE_COST) this.image ??= imageOf(atlas, text);
    const x = camera.x + sprite.x;
    const y = camera.y + sprite.y;
    context.globalAlpha = sprite.alpha;
    if (this.image) context.drawImage(this.image, x - atlas.margin, y - atlas.margin);
    else drawText(context, atlas, text, x, y);
  };
}

/** A line that repeats, as most of a wall's do, is made into an image of its own and copied. */
function imageOf(atlas: Atlas, text: string): HTMLCanvasElement {
  const { margin, cell } = atlas;
  const { width, height } = measureText(atlas, text);
  const image = createCanvas(width, height);
  const lines = text.split('\n');
  for (const line of new Set(lines)) {
    const tops = lines.flatMap((each, row) => (each === line ? row * cell.height : []));
    const copy = (tops.length - 1) * (countGlyphs(line) - 1) > IMAGE_COST ? imageOf(atlas, line) : null;
    for (const top of tops) {
      if (copy) image.drawImage(copy, 0, top);
      else drawText(image, atlas, line, margin, margin + top);
    }
  }
  return image.canvas;
}

function countGlyphs(text: string): number {
  return text.replace(/[ \n]/g, '').length;
}
