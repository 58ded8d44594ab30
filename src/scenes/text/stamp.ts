import type { Cameras, GameObjects, Renderer } from 'phaser';
import { type Atlas, createCanvas, slotOf } from './atlas';

/** A text is pressed into one image once it has this many glyphs and has been drawn this often. */
const LEAST_GLYPHS = 8;
const LEAST_DRAWS = 12;

/**
 * How the Canvas renderer draws one text in one font. Phaser's own way makes five canvas calls a
 * glyph, which for a full sky is several milliseconds. This makes one, and for a text that lasts,
 * one in all. WebGL batches glyphs itself, and doesn't come here.
 */
export class Stamp {
  /** For each glyph: where it is in the atlas, and where in the text. */
  private places: (readonly [fromX: number, fromY: number, x: number, y: number])[] | null = null;
  private pressed: HTMLCanvasElement | null = null;
  private draws = 0;

  constructor(
    private readonly atlas: Atlas,
    private readonly text: string,
  ) {}

  /** Stands in for a sprite's `renderCanvas`. Our sprites are never scaled or turned, nor our cameras scrolled. */
  readonly renderCanvas = (
    { currentContext: context }: Renderer.Canvas.CanvasRenderer,
    sprite: GameObjects.BitmapText,
    camera: Cameras.Scene2D.Camera,
  ): void => {
    const { margin } = this.atlas;
    context.setTransform(1, 0, 0, 1, camera.x + sprite.x - margin, camera.y + sprite.y - margin);
    context.globalAlpha = sprite.alpha;
    if (++this.draws === LEAST_DRAWS && this.layOut().length >= LEAST_GLYPHS) {
      const press = createCanvas(sprite.width + 2 * margin, sprite.height + 2 * margin);
      this.drawGlyphs(press);
      this.pressed = press.canvas;
    }
    if (this.pressed) context.drawImage(this.pressed, 0, 0);
    else this.drawGlyphs(context);
  };

  private drawGlyphs(context: CanvasRenderingContext2D): void {
    const { canvas, slotWidth, slotHeight } = this.atlas;
    for (const [fromX, fromY, x, y] of this.layOut()) {
      context.drawImage(canvas, fromX, fromY, slotWidth, slotHeight, x, y, slotWidth, slotHeight);
    }
  }

  private layOut(): NonNullable<Stamp['places']> {
    const { atlas } = this;
    const [width, height] = [atlas.slotWidth - 2 * atlas.margin, atlas.slotHeight - 2 * atlas.margin];
    this.places ??= this.text
      .split('\n')
      .flatMap((line, row) =>
        [...line].flatMap((glyph, column) =>
          glyph === ' ' ? [] : [[...slotOf(atlas, glyph), column * width, row * height] as const],
        ),
      );
    return this.places;
  }
}
