import type { GameObjects, Scene } from 'phaser';
import { getOrMake } from '../../core/maps';
import type { BitmapFonts } from '../phaser/bitmap-fonts';
import { Stamp } from '../phaser/stamp';
import { type Atlas, slotSize } from './atlas';
import type { Surface } from './painter';

type BitmapText = GameObjects.BitmapText;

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
 * shown lately gets the same sprite back, and is only moved. It calls `onChange` when any comes, moves or goes.
 */
export class SpritePool implements Surface {
  inUse = 0;
  private readonly showing = new Map<Atlas, Map<string, TextSprites>>();
  private readonly spare: BitmapText[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly fonts: BitmapFonts,
    private readonly onChange: () => void,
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
      const added = this.spriteFor(atlas, text).setVisible(false);
      shown.stamp.takeOver(added);
      shown.sprites.push(added);
    }
    const sprite = shown.sprites[shown.taken++];
    if (sprite.depth !== ++this.inUse) sprite.setDepth(this.inUse);
    if (sprite.visible && sprite.x === x && sprite.y === y && sprite.alpha === alpha) return;
    sprite.setPosition(x, y).setAlpha(alpha).setVisible(true);
    this.onChange();
  }

  endFrame(): void {
    this.showing.forEach((texts, atlas) => {
      const isFreed = !this.fonts.has(atlas);
      texts.forEach((shown, text) => {
        const { sprites, taken } = shown;
        for (let index = isFreed ? 0 : taken; sprites[index]?.visible; index++) {
          sprites[index].visible = false;
          this.onChange();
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

  private spritesOf(atlas: Atlas, text: string): TextSprites {
    const texts = getOrMake(this.showing, atlas, () => new Map());
    return getOrMake(texts, text, () => ({ sprites: [], stamp: new Stamp(atlas, text), taken: 0, idleFrames: 0 }));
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
