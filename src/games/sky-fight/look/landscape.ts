import { wrap } from '../../../core/units';
import { faded, type NamedInks, SCENERY_STRENGTH } from '../../../scenes/draw/inks';
import type { Place } from '../../../scenes/draw/scenery';
import type { Ink } from '../../../scenes/text/ink';
import type { Picture } from '../../../scenes/text/picture';
import type { Colour } from '../../../theme/colour';
import type { GameColours, Palette } from '../../../theme/palettes';
import type { SkyWorld } from '../components';
import { drawDrift, driftOf, type Marks } from './drift';
import { drawMargins } from './margins';
import { pictureOf, propOf } from './props';

/** The ground is far below, so it passes slowly. It repeats after so many rows. */
const GROUND = { rowsPerSecond: 0.8, rows: 80 };
const CLOUD_LAP_ROWS = 64;
/** The second hues are paler than the first, so they are mixed more thinly. */
const SECOND_HUE_SHARE = 0.82;
/** Whatever passes fades over so many rows, and is gone by the foot of the board, where the dodging is done. */
const FADING_ROWS = 30;

/** `light` is a second hue, for lamps, snow and the like. */
type Colours = Pick<GameColours, 'page' | 'board' | 'scenery'> & { readonly light: Colour };

/** A prop and its top left corner, as the place comes in. Rows above the board come into view later. */
type PlacedProp = readonly [art: string, column: number, row: number];

/** One of Sky Fight's places, as data. */
export interface Landscape {
  readonly name: string;
  readonly dark: Colours;
  readonly light: Colours;
  /** The glyphs that are drawn in the second hue. */
  readonly lit: string;
  readonly landmarks: readonly PlacedProp[];
  /** These stand in the margins too. */
  readonly props: readonly PlacedProp[];
  /** Strewn over the ground. */
  readonly texture: Marks;
  /** Passing between the ground and the planes. */
  readonly weather: readonly Marks[];
  readonly clouds?: readonly (readonly [art: string, column: number, rowsPerSecond: number])[];
}

/** `firstSecond` says when a run reaches it. */
export function placeOf(landscape: Landscape, firstSecond: (world: SkyWorld) => number): Place<SkyWorld> {
  const { name, dark, light, props, landmarks } = landscape;
  const placed = [...props, ...landmarks].map(([art, column, row]) => ({ prop: propOf(art), column, row }));
  const clouds = (landscape.clouds ?? []).map(([art, column, rowsPerSecond]) => ({
    prop: propOf(art),
    column,
    rowsPerSecond,
  }));
  const marginProps = [...new Set(props.map(([art]) => art))].map(propOf);
  const texture = driftOf({ ...landscape.texture, rowsPerSecond: GROUND.rowsPerSecond });
  const weather = landscape.weather.map(driftOf);
  return {
    name,
    colours: { dark, light },
    inks: (palette) => inksOf(landscape, palette),
    around: (view, edges) => drawMargins(view, edges, marginProps, [texture, ...weather]),
    behind(view) {
      const { painter, inks, world, detail } = view;
      const { faint, outline, solid } = inks.named;
      const seconds = view.reducedMotion || detail === 0 ? 0 : view.playSeconds - firstSecond(world);
      const drawPicture = (picture: Picture, column: number, row: number, lapRows: number): void => {
        const y = wrap(row + picture.rows, lapRows) - picture.rows;
        // One that has faded out is only baked, so that it comes round again without a stutter.
        painter.picture(picture, column, y, Math.min(1, (world.table.board.rows - y - picture.rows) / FADING_ROWS));
      };

      drawDrift(view, texture, faint, seconds);
      for (const { prop, column, row } of placed) {
        drawPicture(pictureOf(prop, outline, solid), column, row + seconds * GROUND.rowsPerSecond, GROUND.rows);
      }
      for (const drift of weather.slice(0, detail + 1)) drawDrift(view, drift, outline, seconds);
      for (const { prop, column, rowsPerSecond } of clouds.slice(0, detail)) {
        drawPicture(pictureOf(prop, faint, faint), column, column + seconds * rowsPerSecond, CLOUD_LAP_ROWS);
      }
    },
  };
}

function inksOf({ dark, light, lit }: Landscape, palette: Palette): NamedInks {
  // The high-contrast theme has a board of its own, and one grey for all scenery.
  const secondHue = [dark, light].find(({ board }) => board === palette.board)?.light ?? palette.scenery;
  const inkOf = (strength: number, fill?: Colour): Ink => ({
    colour: faded(palette, palette.scenery, strength),
    fill,
    except: Object.fromEntries(
      [...lit].map((glyph) => [glyph, { colour: faded(palette, secondHue, strength * SECOND_HUE_SHARE), fill }]),
    ),
  });
  return {
    faint: inkOf(SCENERY_STRENGTH.far),
    outline: inkOf(SCENERY_STRENGTH.near),
    solid: inkOf(SCENERY_STRENGTH.near, faded(palette, palette.scenery, 0.09)),
  };
}
