import type { BitmapText, Scene } from 'phaser';
import type { ChangedArea } from '../stage/changed-area';
import { type Atlas, slotSize } from './atlas';
import type { BitmapFonts } from './bitmap-fonts';
import type { Surface } from './painter';
import { Stamp } from './stamp';

/** A text keeps its sprites for this long after it was last shown, since sparks and labels soon come again. */
const KEPT_FRAMES = 90;

/** The sprites that show one text from one atlas, and how many of them this frame has taken. */
interface TextSprites {
  readonly sprites: BitmapText[];
  readonly stamp: Stamp;
  taken: number;
  idleFrames: number;
}

/**
 * Draws with a scene's BitmapText sprites. Setting a sprite's text is what costs, so a text that was
 * shown lately gets the same sprite back, and is only moved. Whatever comes, moves or goes is added to `changed`.
 */
export class SpritePool implements Surface {
  inUse = 0;
  private readonly showing = new Map<Atlas, Map<string, TextSprites>>();
  private readonly spare: BitmapText[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly fonts: BitmapFonts,
    private readonly changed: ChangedArea,
  ) {}

  get pooled(): number {
    return this.scene.children.length - this.inUse;
  }

  beginFrame(): void {
    this.inUse = 0;
  }

  draw(atlas: Atlas, text: string, x: number, y: number, alpha: number): void {
    const shown = this.spritesOf(atlas, text);
    if (shown.taken === shown.sprites.length) {
      const { renderCanvas } = shown.stamp;
      shown.sprites.push(Object.assign(this.spriteFor(atlas, text), { renderCanvas, visible: false }));
    }
    const sprite = shown.sprites[shown.taken++];
    if (sprite.depth !== ++this.inUse) sprite.setDepth(this.inUse);
    if (sprite.visible && sprite.x === x && sprite.y === y && sprite.alpha === alpha) return;
    if (sprite.visible) this.noteChange(sprite, shown.stamp);
    sprite.x = x;
    sprite.y = y;
    sprite.visible = true;
    if (sprite.alpha !== alpha) sprite.setAlpha(alpha);
    this.noteChange(sprite, shown.stamp);
  }

  endFrame(): void {
    this.showing.forEach((texts, atlas) => {
      const isFreed = !this.fonts.has(atlas);
      texts.forEach((shown, text) => {
        const { sprites, taken } = shown;
        for (let index = isFreed ? 0 : taken; sprites[index]?.visible; index++) {
          sprites[index].visible = false;
          this.noteChange(sprites[index], shown.stamp);
        }
        shown.idleFrames = taken > 0 ? 0 : shown.idleFrames + 1;
        shown.taken = 0;
        if (isFreed) for (const sprite of sprites) sprite.destroy();
        else if (shown.idleFrames >= KEPT_FRAMES) this.spare.push(...sprites);
        else return;
        texts.delete(text);
      });
      if (isFreed) this.showing.delete(atlas);
    });
  }

  /** The camera clips what overhangs the board, so a change out there is none. */
  private noteChange(sprite: BitmapText, { margin, width, height }: Stamp): void {
    const camera = this.scene.cameras.main;
    const [x, y] = [sprite.x - margin, sprite.y - margin];
    if (x >= camera.width || y >= camera.height || x + width <= 0 || y + height <= 0) return;
    this.changed.add(camera.x + x, camera.y + y, width, height);
  }

  private spritesOf(atlas: Atlas, text: string): TextSprites {
    let texts = this.showing.get(atlas);
    if (!texts) {
      texts = new Map();
      this.showing.set(atlas, texts);
    }
    let shown = texts.get(text);
    if (!shown) {
      shown = { sprites: [], stamp: new Stamp(atlas, text), taken: 0, idleFrames: 0 };
      texts.set(text, shown);
    }
    return shown;
  }

  private spriteFor(atlas: Atlas, text: string): BitmapText {
    const font = this.fonts.keyOf(this.scene, atlas);
    const sprite = this.spare.pop();
    if (!sprite) return this.scene.add.bitmapText(0, 0, font, text);
    // Changing the font measures the old text again, so that is emptied first.
    if (sprite.font !== font) sprite.setText('').setFont(font, slotSize(atlas).width);
    return sprite.setText(text);
  }
}
