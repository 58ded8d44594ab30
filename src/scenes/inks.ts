import { blendColours, type Colour } from '../theme/colour';
import type { Palette } from '../theme/palettes';
import type { Ink } from './text/ink';

/** How far scenery on the board is from the board's colour toward its own. */
const SCENERY_STRENGTH = { far: 0.25, near: 0.42 };

/** Every ink that a palette gives. `kinds` is looked up by an entity's `Glyphs.kind`. */
export function mixInks(palette: Palette) {
  const { board, page, glow, hazards, scenery } = palette;
  const faded = (colour: Colour, share: number): Colour => blendColours(board, colour, share);
  const glowing = (colour: Colour, only?: string): Ink => ({ colour, glow, only });
  const solid = (colour: Colour, only: string, fill = 0.3): Ink => ({
    colour,
    fill: faded(colour, fill),
    glow: glow * 0.55,
    only,
  });
  const boxed = (colour: Colour): Ink => ({ colour: '#140d0b', fill: colour });
  const haze = (fill: number): Ink => ({
    colour: faded(scenery, SCENERY_STRENGTH.far + fill),
    fill: faded(scenery, fill),
  });
  const masonry = blendColours(page, scenery, 0.1);

  const kinds: Readonly<Record<string, Ink>> = {
    basket: { ...solid(palette.player, 'U'), glow, enlarge: 1.15 },
    barrier: { colour: faded(palette.accent, 0.75), fill: faded(palette.accent, 0.14), only: '|' },
    line: {
      ...glowing(palette.reward, '$.'),
      except: { '.': { colour: hazards[0], fill: faded(hazards[0], 0.26), enlarge: 2.5 } },
    },
    plane: solid(palette.player, 'P', 0.5),
    'enemy-1': solid(hazards[0], '1'),
    'enemy-2': solid(hazards[1], '2'),
    'enemy-3': solid(hazards[2], '3'),
    bailey: boxed(palette.yellow),
    wall: { ...solid(hazards[0], '#/', 0.24), glow: 0, except: { '/': { colour: board, fill: hazards[1] } } },
    slab: { ...solid(hazards[2], '=', 0.24), glow: 0 },
    bone: { ...glowing(palette.text, '}={'), fill: faded(palette.text, 0.12) },
    'black-box': {
      ...glowing('#ffffff', ':[?]'),
      fill: '#000000',
      except: { ':': { colour: palette.special, fill: faded(palette.special, 0.25) } },
    },
  };

  return {
    kinds,
    reversed: boxed(palette.rose),
    /** Opaque, so that a score line reads over anything. */
    caption: {
      colour: palette.text,
      fill: board,
      except: { '=': { colour: palette.accent, fill: faded(palette.accent, 0.4) } },
    },
    text: { colour: palette.text },
    muted: { colour: palette.muted },
    accent: glowing(palette.accent),
    player: glowing(palette.player),
    reward: glowing(palette.reward),
    danger: glowing(palette.danger),
    special: glowing(palette.special),
    // Scenery keeps to one dim hue that no hazard has.
    far: { colour: faded(scenery, SCENERY_STRENGTH.far) },
    near: { colour: faded(scenery, SCENERY_STRENGTH.near) },
    edge: { colour: faded(scenery, 0.68) },
    machine: { colour: faded(scenery, SCENERY_STRENGTH.far + 0.06), fill: faded(scenery, 0.06) },
    pane: { colour: faded(scenery, SCENERY_STRENGTH.far), fill: faded(hazards[2], 0.05) },
    mist: {
      colour: faded(scenery, SCENERY_STRENGTH.far),
      except: { '~': haze(0.04), '=': haze(0.07), '%': haze(0.1) },
    },
    masonry: { colour: blendColours(page, scenery, 0.42), fill: masonry },
    lamp: { colour: blendColours(page, palette.reward, 0.62), fill: masonry },
  } satisfies Record<string, Ink | typeof kinds>;
}

export type Inks = ReturnType<typeof mixInks>;
