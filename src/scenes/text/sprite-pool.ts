import type { GameObjects, Scene } from 'phaser';
import type { Font } from './font-book';
import { Stamp } from './stamp';

type Sprite = GameObjects.BitmapText;

/** A text keeps its sprites for this long after it was last shown, since sparks and labels soon come again. */
const KEPT_FRAMES = 90;

/** The sprites that show one text in one font, and how many of them this frame has taken. */
interface Twins {
  readonly sprites: Sprite[];
  readonly stamp: Stamp;
  taken: number;
  idleFrames: number;
}

/**
 * Hands out BitmapText sprites a frame at a time. Setting a sprite's text is what costs, so a text
 * that was shown lately gets the same sprite back and is only moved.
 */
export class SpritePool {
  inUse = 0;
  private readonly showing = new Map<Font, Map<string, Twins>>();
  private readonly spare: Sprite[] = [];

  constructor(private readonly scene: Scene) {}

  get pooled(): number {
    return this.scene.children.length - this.inUse;
  }

  beginFrame(): void {
    this.inUse = 0;
  }

  /** Later sprites are drawn over earlier ones. */
  take(font: Font, text: string): Sprite {
    const twins = this.twinsOf(font, text);
    if (twins.taken === twins.sprites.length) {
      twins.sprites.push(Object.assign(this.dress(font, text), { renderCanvas: twins.stamp.renderCanvas }));
    }
    const sprite = twins.sprites[twins.taken++];
    if (sprite.depth !== ++this.inUse) sprite.setDepth(this.inUse);
    return sprite.setVisible(true);
  }

  /** Hides whatever this frame didn't take. */
  endFrame(): void {
    for (const texts of this.showing.values()) {
      texts.forEach((twins, text) => {
        const { sprites, taken } = twins;
        for (let index = taken; sprites[index]?.visible; index++) sprites[index].setVisible(false);
        twins.idleFrames = taken > 0 ? 0 : twins.idleFrames + 1;
        twins.taken = 0;
        if (twins.idleFrames < KEPT_FRAMES) return;
        this.spare.push(...sprites);
        texts.delete(text);
      });
    }
  }

  destroyAll(): void {
    for (const sprite of [...this.scene.children.list]) sprite.destroy();
    this.spare.length = 0;
    this.showing.clear();
  }

  private twinsOf(font: Font, text: string): Twins {
    let texts = this.showing.get(font);
    if (!texts) {
      texts = new Map();
      this.showing.set(font, texts);
    }
    let twins = texts.get(text);
    if (!twins) {
      twins = { sprites: [], stamp: new Stamp(font.atlas, text), taken: 0, idleFrames: 0 };
      texts.set(text, twins);
    }
    return twins;
  }

  private dress(font: Font, text: string): Sprite {
    const sprite = this.spare.pop();
    if (!sprite) return this.scene.add.bitmapText(0, 0, font.key, text);
    // Changing the font measures the old text again, unless it is gone.
    if (sprite.font !== font.key) sprite.setText('').setFont(font.key, font.atlas.slotWidth);
    return sprite.setText(text);
  }
}
