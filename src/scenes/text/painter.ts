import type { Scene } from 'phaser';
import { type Font, type FontBook, PICTURE_GLYPH } from './font-book';
import type { Ink } from './ink';
import type { Picture } from './picture';
import { SpritePool } from './sprite-pool';

/** Draws a scene's frame as bitmap text. Places are in cells, may be fractional, and snap to device pixels. */
export class Painter {
  readonly sprites: SpritePool;
  /** A cell's width in device pixels. Its height is twice that. */
  cell = 1;
  private originX = 0;
  private originY = 0;
  private edition = 0;

  constructor(
    private readonly scene: Scene,
    private readonly fonts: FontBook,
  ) {
    this.sprites = new SpritePool(scene);
  }

  /** Whatever `draw` doesn't draw is gone from the screen. */
  frame(cell: number, originX: number, originY: number, draw: () => void): void {
    if (this.edition !== this.fonts.edition) this.sprites.destroyAll();
    this.edition = this.fonts.edition;
    this.cell = cell;
    this.originX = originX;
    this.originY = originY;
    this.sprites.beginFrame();
    draw();
    this.sprites.endFrame();
  }

  /** `scale` picks a font baked at that size; nothing is ever stretched. */
  text(text: string, x: number, y: number, ink: Ink, alpha = 1, scale = 1): void {
    if (text !== '' && alpha > 0) this.place(this.fonts.forInk(this.scene, ink, this.cellAt(scale)), text, x, y, alpha);
  }

  centred(text: string, x: number, y: number, ink: Ink, alpha = 1, scale = 1): void {
    const size = this.exactScale(scale);
    this.text(text, x - (text.length * size) / 2, y - size / 2, ink, alpha, scale);
  }

  picture(picture: Picture, x: number, y: number, alpha = 1, scale = 1): void {
    this.place(this.fonts.forPicture(this.scene, picture, this.cellAt(scale)), PICTURE_GLYPH, x, y, alpha);
  }

  /** Bakes an ink ahead of its first use, so that play doesn't stutter then. */
  prepare(ink: Ink, scale = 1): void {
    this.fonts.forInk(this.scene, ink, this.cellAt(scale));
  }

  preparePicture(picture: Picture, scale = 1): void {
    this.fonts.forPicture(this.scene, picture, this.cellAt(scale));
  }

  /** What a scale comes to once it is rounded to whole pixels. */
  exactScale(scale: number): number {
    return this.cellAt(scale) / this.cell;
  }

  private cellAt(scale: number): number {
    return Math.max(1, Math.round(this.cell * scale));
  }

  private place(font: Font, text: string, x: number, y: number, alpha: number): void {
    const sprite = this.sprites.take(font, text);
    sprite.x = this.originX + Math.round(x * this.cell);
    sprite.y = this.originY + Math.round(y * 2 * this.cell);
    if (sprite.alpha !== alpha) sprite.setAlpha(alpha);
  }
}
