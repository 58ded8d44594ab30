import { Random } from '../../../../core/random';
import type { Size } from '../../../../core/units';
import type { Inks, NamedInks } from '../../../../scenes/draw/inks';
import type { Place } from '../../../../scenes/draw/scenery';
import { linesOf, sizeOf } from '../../../../scenes/draw/text-art';
import { SOLID_SPACE } from '../../../../scenes/text/atlas';
import type { Picture } from '../../../../scenes/text/picture';
import { blendColours, type Colour } from '../../../../theme/colour';
import type { GameColours } from '../../../../theme/palettes';
import { SMALL } from '../small';

interface Colours extends Pick<GameColours, 'page' | 'board' | 'scenery'> {
  /** The sky at the horizon. At the top it is the page's colour. */
  readonly horizon: Colour;
  readonly lamps: Colour;
}

/** A place, as data. All of it stands still in the margins, so it costs nothing and is never near a coin. */
interface Landscape {
  readonly name: string;
  readonly dark: Colours;
  readonly light: Colours;
  /** For every thousand cells of sky. */
  readonly stars: number;
  /** The glyphs that are drawn in the colour of the lamps. */
  readonly lit: string;
  /** These two stand on the ground, to the left and to the right of the board. */
  readonly landmark: string;
  readonly neighbour: string;
  /** Repeated along the foot of the window. */
  readonly ground: string;
}

const SKY_BANDS = 12;
/** In a narrower margin than this, in small cells, the art is lined up with the window's edge and not the board's. */
const LEAST_MARGIN = 12;

export function placeOf(landscape: Landscape): Place {
  const { name, dark, light, stars, lit } = landscape;
  const [landmark, neighbour, ground] = [landscape.landmark, landscape.neighbour, landscape.ground].map(linesOf);
  return {
    name,
    colours: { dark, light },

    inks({ page, scenery }, theme): NamedInks {
      const { horizon, lamps } = theme === 'contrast' ? { horizon: page, lamps: scenery } : landscape[theme];
      const bands = Array.from({ length: SKY_BANDS }, (_, band) => {
        const fill = blendColours(page, horizon, (band / (SKY_BANDS - 1)) ** 1.6);
        return [`sky-${band}`, { colour: blendColours(fill, scenery, 0.7), fill, only: `${SOLID_SPACE}·+'` }];
      });
      const except = Object.fromEntries([...lit].map((glyph) => [glyph, { colour: lamps }]));
      return { ...Object.fromEntries(bands), art: { colour: scenery, except } };
    },

    around({ painter, inks }, { left, top, right, bottom }) {
      const size = painter.glyphColumns(SMALL);
      const [columns, rows] = [Math.ceil((right - left) / size), Math.ceil((bottom - top) / size)];
      const stand = (picture: Picture, column: number, rowsUp: number): void =>
        painter.picture(picture, left + column * size, bottom - (rowsUp + picture.rows) * size, 1, SMALL);
      stand(skyPicture(inks, { columns, rows: rows - ground.length }, stars), 0, ground.length);
      const groundLines = ground.map((line) => ''.padEnd(columns, line.padEnd(sizeOf(ground).columns)));
      stand(artPicture(`ground ${columns}`, groundLines, inks), 0, 0);

      const margin = -left / size < LEAST_MARGIN ? columns / 2 : -left / size;
      const inset = (art: readonly string[]): number => Math.max(0, Math.floor((margin - sizeOf(art).columns) / 2));
      stand(artPicture('landmark', landmark, inks), inset(landmark), ground.length);
      stand(
        artPicture('neighbour', neighbour, inks),
        columns - sizeOf(neighbour).columns - inset(neighbour),
        ground.length,
      );
    },
  };
}

function skyPicture(inks: Inks, { columns, rows }: Size, stars: number): Picture {
  return {
    name: `sky ${columns} ${rows}`,
    columns,
    rows,
    compose(write) {
      const random = new Random(11, 'stars');
      for (let row = 0; row < rows; row++) {
        // Fewer toward the horizon.
        const odds = 2 * stars * (1 - row / rows);
        const glyphs = Array.from({ length: columns }, () =>
          random.between(1, 1000) <= odds ? random.pick([..."···'+"]) : SOLID_SPACE,
        );
        write(glyphs.join(''), 0, row, inks.named[`sky-${Math.floor((row * SKY_BANDS) / rows)}`]);
      }
    },
  };
}

function artPicture(name: string, lines: readonly string[], inks: Inks): Picture {
  return { name, ...sizeOf(lines), compose: (write) => write(lines.join('\n'), 0, 0, inks.named.art) };
}
