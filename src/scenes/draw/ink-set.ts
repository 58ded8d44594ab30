import { type GamePalettes, type Palette, paletteOf, type ThemeId } from '../../theme/palettes';
import type { GameLook } from './game-look';
import { type Inks, mixInks } from './inks';
import type { Place } from './scenery';

/** A palette, and the inks mixed from it. */
export interface InkSet {
  readonly palette: Palette;
  readonly inks: Inks;
}

export function gameInkSet(theme: ThemeId, palettes: GamePalettes, look: GameLook): InkSet {
  const palette = paletteOf(theme, palettes);
  return { palette, inks: mixInks(palette, look.inks(palette, theme)) };
}

export function placeInkSet(theme: ThemeId, game: InkSet, place: Place): InkSet {
  const palette = { ...game.palette, ...place.colours?.[theme] };
  return { palette, inks: mixInks(palette, { ...game.inks.named, ...place.inks?.(palette, theme) }) };
}
