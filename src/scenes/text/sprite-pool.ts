import type { GameObjects, Scene } from 'phaser';
import type { Font } from './font-book';

type Sprite = GameObjects.BitmapText;

/** The sprites that show one text in one font, and how many of them this frame has taken. */
interface Twins {
  readonly sprites: Sprite[];
  taken: number;
}

/**
 * Hands out BitmapText sprites a frame at a time. Setting a sprite's text is what costs, so a text
 * that was shown in the last frame gets the same sprite back and is only moved.
 */
export class SpritePool {
  inUse = 0;
  private readonly showing = new Map<Font, Map<string, Twins>>();
  private readonly spare: Sprite[] = [];

  constructor(private readonly scene: Scene) {}

  get pooled(): number {
    return this.spare.length;
  }

  beginFrame(): void {
    this.inUse = 0;
  }

  /** Later sprites are drawn over earlier ones. */
  take(font: Font, text: string): Sprite {
    const twins = this.twinsOf(font, text);
    if (twins.taken === twins.sprites.length) twins.sprites.push(this.dress(font, text));
    const sprite = twins.sprites[twins.taken++];
    if (sprite.depth !== ++this.inUse) sprite.setDepth(this.inUse);
    return sprite;
  }

  /** Hides whatever this frame didn't take. */
  endFrame(): void {
    for (const texts of this.showing.values()) {
      texts.forEach((twins, text) => {
        while (twins.sprites.length > twins.taken) this.spare.push((twins.sprites.pop() as Sprite).setVisible(false));
        if (twins.taken === 0) texts.delete(text);
        twins.taken = 0;
      });
    }
  }

  destroyAll(): void {
    this.endFrame();
    for (const sprite of this.spare.splice(0)) sprite.destroy();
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
      twins = { sprites: [], taken: 0 };
      texts.set(text, twins);
    }
    return twins;
  }

  private dress(font: Font, text: string): Sprite {
    const sprite = this.spare.pop();
    if (!sprite) return this.scene.add.bitmapText(0, 0, font.key, text);
    return sprite.setText('').setFont(font.key, font.atlas.slotWidth).setText(text).setVisible(true);
  }
}
