import type { Inks } from '../../../scenes/draw/inks';
import type { Bounds } from '../../../scenes/draw/layout';
import { linesOf, outsideOf, sizeOf } from '../../../scenes/draw/text-art';
import { opaque, SOLID_SPACE } from '../../../scenes/text/atlas';
import type { Picture } from '../../../scenes/text/picture';

export interface PropArt {
  /** One picture, or the frames of a loop. A line feed at either end is dropped. */
  readonly art: string | readonly string[];
  /** `body` and `lit` fill whatever the art encloses. The others are bare lines. The default is `body`. */
  readonly ink?: 'body' | 'lit' | 'faint' | 'line' | 'glow';
  /** Glyphs that are drawn in the hall's light instead. */
  readonly lit?: RegExp;
  readonly scale?: number;
}

interface PropPictures {
  readonly frames: readonly Picture[];
  /** The width of the art, however often a picture repeats it. */
  readonly columns: number;
}

/** Gives a prop's pictures in a theme's inks. Each repeats its art until it covers `across` more columns. */
export function propPictures(name: string, prop: PropArt): (inks: Inks, across: number) => PropPictures {
  const { ink = 'body', lit } = prop;
  const isSolid = ink === 'body' || ink === 'lit';
  const arts = [prop.art].flat().map(linesOf);
  const { columns } = sizeOf(arts.flat());
  return ({ named }, across) => {
    const copies = 1 + Math.ceil(across / columns);
    const frames = arts.map(
      (art, frame): Picture => ({
        name: `${name} ${frame} ${copies}`,
        columns: columns * copies,
        rows: art.length,
        compose(write) {
          const lines = art.map((line) => line.padEnd(columns).repeat(copies));
          const text = (isSolid ? filled(lines) : lines).join('\n');
          write(text, 0, 0, named[ink]);
          if (!lit) return;
          const litOnly = text.replace(/./g, (glyph) => (lit.test(glyph) ? glyph : ' '));
          write(litOnly, 0, 0, isSolid ? named.detail : named.glow);
        },
      }),
    );
    return { frames, columns };
  };
}

/** The walls and pipes around the board, with a notice on each side. */
export function marginPicture(
  { name, masonry, notice }: { readonly name: string; readonly masonry: string; readonly notice: readonly string[] },
  inks: Inks,
  boardColumns: number,
  { left, top, right, bottom }: Bounds,
): Picture {
  const [boardLeft, boardTop] = [Math.ceil(-left), Math.ceil(-top)];
  const [columns, rows] = [boardLeft + Math.ceil(right), boardTop + Math.ceil(bottom)];
  return {
    name: `margin ${columns} ${rows}`,
    columns,
    rows,
    compose(write) {
      const pattern = linesOf(masonry);
      const width = sizeOf(pattern).columns;
      for (let row = 0; row < rows; row++) {
        write(pattern[row % pattern.length].padEnd(width).repeat(columns / width + 1), 0, row, inks.far);
      }
      for (const column of [boardLeft - 2, boardLeft + boardColumns]) {
        for (let row = 0; row < rows; row++) write((row + column) % 7 === 0 ? '==' : '││', column, row, inks.masonry);
      }
      write(sign(name.toUpperCase().split(' ')), boardLeft - 18, boardTop + 7, inks.lamp);
      write(sign(notice), boardLeft + boardColumns + 3, boardTop + 18, inks.lamp);
    },
  };
}

function sign(lines: readonly string[]): string {
  const width = 13;
  const centred = lines.map((line) => `│${line.padStart((width + line.length) / 2).padEnd(width)}│`);
  return opaque([`┌${'─'.repeat(width)}┐`, ...centred, `└${'─'.repeat(width)}┘`].join('\n'));
}

/** Makes solid every space that can't be reached from the edge of the picture. */
function filled(lines: readonly string[]): string[] {
  const isOutside = outsideOf(lines);
  return lines.map((line, row) => line.replace(/ /g, (_, column) => (isOutside(column, row) ? ' ' : SOLID_SPACE)));
}
