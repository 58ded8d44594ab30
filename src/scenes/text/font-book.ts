import { GameObjects, type Scene, type Types } from 'phaser';
import { type Atlas, bakeAtlas } from './atlas';
import type { Ink } from './ink';
import { bakePicture, type Picture } from './picture';

/** The one glyph of a picture's font. */
export const PICTURE_GLYPH = '#';

/** A bitmap font in Phaser's cache. */
export interface Font {
  readonly key: string;
  readonly atlas: Atlas;
}

/** Bakes bitmap fonts as they are first needed, and keeps them until sizes or colours change. */
export class FontBook {
  /** Counts up whenever the fonts are thrown away. Sprites made before then are no good. */
  edition = 0;
  private readonly byInk = new Map<Ink, Font[]>();
  private readonly byPicture = new Map<string, Font[]>();
  private readonly keys: string[] = [];

  forInk(scene: Scene, ink: Ink, cell: number): Font {
    const sizes = sizesIn(this.byInk, ink);
    sizes[cell] ??= this.register(scene, bakeAtlas(ink, cell));
    return sizes[cell];
  }

  forPicture(scene: Scene, picture: Picture, cell: number): Font {
    const sizes = sizesIn(this.byPicture, picture.name);
    if (!sizes[cell]) {
      const canvas = bakePicture(picture, cell, (ink) => this.forInk(scene, ink, cell).atlas);
      const slot = { slotWidth: canvas.width, slotHeight: canvas.height, margin: 0 };
      sizes[cell] = this.register(scene, { canvas, glyphs: PICTURE_GLYPH, perRow: 1, ...slot });
    }
    return sizes[cell];
  }

  clear({ textures, cache }: Pick<Scene, 'textures' | 'cache'>): void {
    for (const key of this.keys.splice(0)) {
      cache.bitmapFont.remove(key);
      textures.remove(key);
    }
    this.byInk.clear();
    this.byPicture.clear();
    this.edition++;
  }

  private register(scene: Scene, atlas: Atlas): Font {
    const { canvas, glyphs, perRow, slotWidth, slotHeight, margin } = atlas;
    const key = `font-${this.keys.length}`;
    this.keys.push(key);
    // As an image, since `addCanvas` would read every pixel back and keep a copy.
    scene.textures.addImage(key, canvas as unknown as HTMLImageElement);
    const config = { image: key, width: slotWidth, height: slotHeight, chars: glyphs, charsPerRow: perRow };
    // The parser returns a cache entry, although its types say font data.
    const entry = GameObjects.RetroFont.Parse(
      scene,
      config as Types.GameObjects.BitmapText.RetroFontConfig,
    ) as unknown as {
      data: Types.GameObjects.BitmapText.BitmapFontData;
    };
    // Glyphs step by the cell, and their glow overlaps their neighbours.
    entry.data.lineHeight = slotHeight - 2 * margin;
    for (const glyph of Object.values(entry.data.chars)) {
      Object.assign(glyph, { xOffset: -margin, yOffset: -margin, xAdvance: slotWidth - 2 * margin });
    }
    scene.cache.bitmapFont.add(key, entry);
    return { key, atlas };
  }
}

function sizesIn<Key>(fonts: Map<Key, Font[]>, key: Key): Font[] {
  const sizes = fonts.get(key) ?? [];
  fonts.set(key, sizes);
  return sizes;
}
