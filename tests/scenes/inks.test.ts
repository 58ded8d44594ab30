import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/catalog';
import { mixInks } from '../../src/scenes/inks';
import { channels } from '../../src/theme/colour';
import { paletteOf } from '../../src/theme/palettes';

function luminance(colour) {
  const [red, green, blue] = channels(colour).map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG 2 defines it. */
function contrast(one, other) {
  const [darker, lighter] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

const stylesOf = (ink) => [ink, ...Object.values(ink.except ?? {})];

describe.each(['dark', 'light', 'contrast'].flatMap((theme) => GAMES.map(({ id }) => [theme, id])))(
  '%s theme, %s',
  (theme, game) => {
    const palette = paletteOf(theme, game);
    const inks = mixInks(palette);
    const { barrier: _, ...inPlay } = inks.kinds;

    test.each(['text', 'muted', 'accent', 'reward', 'danger', 'special'])(
      '%s reads at 4.5:1, on the board and around it',
      (role) => {
        for (const ground of [palette.board, palette.page])
          expect(contrast(palette[role], ground)).toBeGreaterThanOrEqual(4.5);
      },
    );

    test.each(Object.entries({ ...inPlay, reversed: inks.reversed }))('%s stands out at 3:1', (_kind, ink) => {
      for (const { colour, fill = palette.board } of stylesOf(ink)) {
        expect(Math.max(contrast(colour, palette.board), contrast(fill, palette.board))).toBeGreaterThanOrEqual(3);
        expect(contrast(colour, fill)).toBeGreaterThanOrEqual(3);
      }
    });

    test('scenery on the board stays below that, so it is never taken for a hazard', () => {
      for (const { colour, fill = palette.board } of [inks.far, inks.near, inks.machine, inks.pane, inks.mist].flatMap(
        stylesOf,
      )) {
        expect(contrast(colour, palette.board)).toBeLessThan(3);
        expect(contrast(fill, palette.board)).toBeLessThan(1.25);
      }
    });
  },
);
