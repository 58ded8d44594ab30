import { Random } from '../../../core/random';
import { wrap } from '../../../core/units';
import type { View } from '../../../scenes/draw/view';
import type { Ink } from '../../../scenes/text/ink';

export const TILE = { columns: 75, rows: 25 };

/** Small marks such as waves, stars or hail, and how they move. */
export interface Marks {
  readonly marks: readonly string[];
  /** How many there are in a tile. */
  readonly count: number;
  readonly rowsPerSecond?: number;
  readonly columnsPerSecond?: number;
}

/** Marks strewn over a tile that repeats. It is text and not a picture, because its blanks then cost nothing to draw. */
export interface Drift extends Marks {
  readonly tile: string;
}

export function driftOf(figures: Marks): Drift {
  const { marks, count } = figures;
  const random = new Random(count, marks.join());
  const lines = new Array<string>(TILE.rows).fill('');
  for (let index = 0; index < count; index++) {
    const mark = marks[index % marks.length];
    // Row by row, so that no part of the tile is left bare.
    const row = Math.floor((index * TILE.rows) / count);
    const column = random.between(0, TILE.columns - mark.length);
    lines[row] = lines[row].slice(0, column).padEnd(column) + mark + lines[row].slice(column + mark.length);
  }
  return { ...figures, tile: lines.join('\n') };
}

export function drawDrift({ painter, world }: View, drift: Drift, ink: Ink, seconds: number): void {
  const { tile, rowsPerSecond = 0, columnsPerSecond = 0 } = drift;
  const { columns, rows } = world.config.board;
  const shifted = seconds * columnsPerSecond;
  for (let across = Math.floor(-shifted / TILE.columns); across * TILE.columns + shifted < columns; across++) {
    // Neighbouring tiles are staggered, which hides the repeat.
    const top = wrap(seconds * rowsPerSecond + across * 9, TILE.rows) - TILE.rows;
    for (let y = top; y < rows; y += TILE.rows) painter.text(tile, across * TILE.columns + shifted, y, ink);
  }
}
