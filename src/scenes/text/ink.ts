import type { Colour } from '../../theme/colour';

export interface GlyphStyle {
  readonly colour: Colour;
  /** Fills the whole cell behind the glyph. Whatever collides has one, so its edge is what the player sees. */
  readonly fill?: Colour;
  /** Draws the glyph this many times larger, centred in its cell. */
  readonly enlarge?: number;
  /** Another glyph to draw in its place. The rules' own art can't change once it is released. */
  readonly shownAs?: string;
}

/** One way of drawing glyphs. Each is baked into an atlas of its own, since the Canvas renderer can't tint. */
export interface Ink extends GlyphStyle {
  /** From 0 to 1. Baked in, because a blur filter costs a whole frame without a GPU. */
  readonly glow?: number;
  /** The only glyphs needed, which keeps the atlas small. */
  readonly only?: string;
  readonly except?: Readonly<Record<string, GlyphStyle>>;
}
