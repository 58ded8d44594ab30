import { blendColours, type Colour } from '../../theme/colour';
import type { Palette } from '../../theme/palettes';
import { SOLID_SPACE } from '../text/atlas';
import type { Ink } from '../text/ink';

/** How far scenery on the board is from the board's colour toward its own. */
export const SCENERY_STRENGTH = { far: 0.25, near: 0.42 };

export type NamedInks = Readonly<Record<string, Ink>>;

/** The inks that every palette gives, and a game's own. */
export interface Inks {
  /** The game's own, and those of the place being drawn. An entity's `Glyphs.ink` is one of these names. */
  readonly named: NamedInks;
  /** A score line, and the blanks in the board's colour that let it read over anything. */
  readonly caption: Ink;
  readonly backing: Ink;
  /** Words with their own backing, in the game's colour and never a place's. */
  readonly note: Ink;
  readonly text: Ink;
  readonly muted: Ink;
  readonly accent: Ink;
  readonly player: Ink;
  readonly reward: Ink;
  readonly danger: Ink;
  readonly special: Ink;
  /** Words in reverse, for good news. */
  readonly banner: Ink;
  /** For scenery on the board: one dim hue that no hazard has. */
  readonly far: Ink;
  readonly near: Ink;
  /** Brighter scenery, for the margins and for thin details. */
  readonly edge: Ink;
  /** Solid things in the margins, and the lights on them. */
  readonly masonry: Ink;
  readonly lamp: Ink;
}

export function mixInks(palette: Palette, named: NamedInks = {}): Inks {
  const { board, page, scenery } = palette;
  const masonry = blendColours(page, scenery, 0.1);
  const meterBar = { colour: palette.accent, fill: faded(palette, palette.accent, 0.4) };
  return {
    named,
    caption: { colour: palette.text, except: { '=': meterBar } },
    backing: { colour: palette.text, fill: board, only: SOLID_SPACE },
    note: { colour: palette.text, fill: board },
    text: { colour: palette.text },
    muted: { colour: palette.muted },
    accent: glowingInk(palette, palette.accent),
    player: glowingInk(palette, palette.player),
    reward: glowingInk(palette, palette.reward),
    danger: glowingInk(palette, palette.danger),
    special: glowingInk(palette, palette.special),
    banner: { colour: board, fill: palette.text },
    far: { colour: faded(palette, scenery, SCENERY_STRENGTH.far) },
    near: { colour: faded(palette, scenery, SCENERY_STRENGTH.near) },
    edge: { colour: faded(palette, scenery, 0.68) },
    masonry: { colour: blendColours(page, scenery, 0.42), fill: masonry },
    lamp: { colour: blendColours(page, palette.reward, 0.62), fill: masonry },
  };
}

/** The board's colour at strength 0, and `colour` at strength 1. */
export function faded({ board }: Palette, colour: Colour, strength: number): Colour {
  return blendColours(board, colour, strength);
}

/** `only` lists the glyphs that the ink is needed for. */
export function glowingInk({ glow }: Palette, colour: Colour, only?: string): Ink {
  return { colour, glow, only };
}

/** For things that collide: each cell is filled, so the edge that is seen is the edge that hits. */
export function solidInk(palette: Palette, colour: Colour, only: string, fillStrength = 0.3): Ink {
  return { colour, fill: faded(palette, colour, fillStrength), glow: palette.glow * 0.55, only };
}
