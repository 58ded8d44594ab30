import { clamp } from '../../../core/units';
import type { NamedInks } from '../../../scenes/draw/inks';
import type { Place } from '../../../scenes/draw/scenery';
import { blendColours, type Colour, channels } from '../../../theme/colour';
import type { Palette, ThemeId } from '../../../theme/palettes';

/** In degrees. A hall's colours in every theme come from these. None is near the teal of the walls. */
export interface HallHues {
  readonly hue: number;
  /** Of whatever is lit or painted. */
  readonly lightHue: number;
  /** From 0 to 1. The default is 1. */
  readonly saturation?: number;
}

/** The contrast of each ink with the board. Whatever is in play has 3:1 or more, and a fill that is plain to see. */
const CONTRAST = { faint: 1.45, body: 2, bodyFill: 1.13, lit: 2.3, litFill: 1.22 };
/** The high-contrast theme keeps its black and grey, and dims all scenery to this share of the above. */
const HIGH_CONTRAST_SHARE = 0.5;

export function hallColours({ hue, saturation = 1 }: HallHues): Place['colours'] {
  const shade = (strength: number, lightness: number): Colour => hsl(hue, strength * saturation, lightness);
  return {
    dark: { page: shade(0.4, 0.04), board: shade(0.45, 0.07), scenery: shade(0.6, 0.58) },
    light: { page: shade(0.45, 0.9), board: shade(0.85, 0.965), scenery: shade(0.6, 0.38) },
  };
}

export function hallInks({ lightHue }: HallHues, { board, scenery }: Palette, theme: ThemeId): NamedInks {
  const light = { dark: hsl(lightHue, 0.9, 0.6), light: hsl(lightHue, 0.9, 0.42), contrast: scenery }[theme];
  const share = theme === 'contrast' ? HIGH_CONTRAST_SHARE : 1;
  const dimmed = (colour: Colour, contrast: number): Colour => dimTo(board, colour, 1 + (contrast - 1) * share);
  return {
    faint: { colour: dimmed(scenery, CONTRAST.faint) },
    line: { colour: dimmed(scenery, CONTRAST.body) },
    glow: { colour: dimmed(light, CONTRAST.lit) },
    body: { colour: dimmed(scenery, CONTRAST.body), fill: dimmed(scenery, CONTRAST.bodyFill) },
    detail: { colour: dimmed(light, CONTRAST.lit), fill: dimmed(scenery, CONTRAST.bodyFill) },
    lit: { colour: dimmed(light, CONTRAST.lit), fill: dimmed(light, CONTRAST.litFill) },
  };
}

/** The most of `colour` that keeps within a contrast with the board, so that every hue is equally dim. */
function dimTo(board: Colour, colour: Colour, contrast: number): Colour {
  const isWithin = (share: number): boolean => {
    const ratio = (luminance(blendColours(board, colour, share)) + 0.05) / (luminance(board) + 0.05);
    return Math.max(ratio, 1 / ratio) <= contrast;
  };
  let share = 0;
  for (let step = 0.5; step > 0.005; step /= 2) if (isWithin(share + step)) share += step;
  return blendColours(board, colour, share);
}

/** As WCAG 2 defines it. */
function luminance(colour: Colour): number {
  const [red, green, blue] = channels(colour).map((channel) =>
    channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As CSS defines it. */
function hsl(hue: number, saturation: number, lightness: number): Colour {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  const hex = [0, 8, 4].map((start) => {
    const turn = (start + hue / 30) % 12;
    const share = lightness - reach * clamp(Math.min(turn - 3, 9 - turn), -1, 1);
    return Math.round(255 * share)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${hex.join('')}`;
}
