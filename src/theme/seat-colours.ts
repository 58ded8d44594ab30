import type { Colour } from './colour';
import type { ThemeId } from './palettes';

/** A party's four seats. None is a red or a teal, which hazards are. The board's colour reads on each. */
export const SEAT_COLOURS: Readonly<Record<ThemeId, readonly Colour[]>> = {
  dark: ['#ffc93c', '#b394ff', '#5fe07c', '#f2f2f2'],
  light: ['#9a5b00', '#6632b8', '#14752f', '#20282a'],
  contrast: ['#ffff00', '#c9a8ff', '#4dff6e', '#ffffff'],
};
