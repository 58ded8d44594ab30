import { type Game, GameObjects, type Scene, type Types } from 'phaser';
import { type Atlas, slotSize } from '../text/atlas';

type RetroFontConfig = Types.GameObjects.BitmapText.RetroFontConfig;
/** What `RetroFont.Parse` returns. Phaser's types name only the `data` inside it. */
type CacheEntry = { readonly data: Types.GameObjects.BitmapText.BitmapFontData };

/** Registers atlases with Phaser as bitmap fonts, for its sprites to use. */
export class BitmapFonts {
  private readonly keys = new Map<Atlas, string>();
  private registered = 0;

  constructor(private readonly game: Game) {}

  has(atlas: Atlas): boolean {
    return this.keys.has(atlas);
  }

  keyOf(scene: Scene, atlas: Atlas): string {
    return this.keys.get(atlas) ?? this.register(scene, atlas);
  }

  remove(atlas: Atlas): void {
    const key = this.keys.get(atlas);
    if (key === undefined) return;
    this.keys.delete(atlas);
    this.game.cache.bitmapFont.remove(key);
    this.game.textures.remove(key);
  }

  private register(scene: Scene, atlas: Atlas): string {
    const { canvas, glyphs, perRow, cell, margin } = atlas;
    const key = `font-${this.registered++}`;
    this.keys.set(atlas, key);
    // As an image, since `addCanvas` would read every pixel back and keep a copy.
    this.game.textures.addImage(key, canvas as unknown as HTMLImageElement);
    const grid = { image: key, ...slotSize(atlas), chars: glyphs, charsPerRow: perRow } as RetroFontConfig;
    const font = GameObjects.RetroFont.Parse(scene, grid) as unknown as CacheEntry;
    // Glyphs step by the cell, and their glow overlaps their neighbours.
    font.data.lineHeight = cell.height;
    for (const glyph of Object.values(font.data.chars)) {
      Object.assign(glyph, { xOffset: -margin, yOffset: -margin, xAdvance: cell.width });
    }
    this.game.cache.bitmapFont.add(key, font);
    return key;
  }
}
