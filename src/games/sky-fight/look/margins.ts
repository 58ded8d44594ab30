import { Random } from '../../../core/random';
import type { Size } from '../../../core/units';
import type { Inks } from '../../../scenes/draw/inks';
import type { Bounds } from '../../../scenes/draw/layout';
import type { View } from '../../../scenes/draw/view';
import { opaque } from '../../../scenes/text/atlas';
import type { Write } from '../../../scenes/text/picture';
import { type Drift, TILE } from './drift';
import { type Prop, writeProp } from './props';

const TAPE = { columns: 4, periodRows: 5 };

/** The landscape goes on beside the board, as one still picture. Under the plane it is bare. */
export function drawMargins(view: View, edges: Bounds, props: readonly Prop[], drifts: readonly Drift[]): void {
  const { painter, inks, world } = view;
  const { board } = world.config;
  const [left, top] = [Math.floor(edges.left), Math.floor(edges.top)];
  const whole = { left, top, right: Math.ceil(edges.right), bottom: Math.ceil(edges.bottom) };
  const compose = (writeInPicture: Write): void => {
    const write: Write = (text, column, row, ink) => writeInPicture(text, column - left, row - top, ink);
    for (const area of areasBeside(board, whole)) strew(write, inks, area, props, drifts);
    writeTapes(write, inks, board);
  };
  const [columns, rows] = [whole.right - left, whole.bottom - top];
  painter.picture({ name: `margins ${left} ${top} ${columns} ${rows}`, columns, rows, compose }, left, top);
}

function areasBeside({ columns }: Size, whole: Bounds): Bounds[] {
  return [
    { ...whole, right: -TAPE.columns },
    { ...whole, left: columns + TAPE.columns },
  ];
}

function strew(write: Write, inks: Inks, area: Bounds, props: readonly Prop[], drifts: readonly Drift[]): void {
  const { left, top, right, bottom } = area;
  for (let row = top; row < bottom; row += TILE.rows) {
    for (let column = left; column < right; column += TILE.columns) {
      const cut = (line: string): string => line.slice(0, right - column);
      for (const { tile } of drifts) write(tile.split('\n').map(cut).join('\n'), column, row, inks.named.outline);
    }
  }

  // Props are laid out in rows, and each row is as tall as its tallest prop.
  const random = new Random(0, 'margins', left);
  let next = left < 0 ? 0 : Math.ceil(props.length / 2);
  for (let row = top + 2, tallest = 0; row < bottom; row += tallest + 3) {
    tallest = 0;
    for (let column = left + random.between(1, 5); column < right; next++) {
      const prop = props[next % props.length];
      const isFirst = tallest === 0;
      if (column + prop.columns > right && !isFirst) break;
      // A prop that is too wide runs off the window's edge, and not over the board's.
      const x = left < 0 ? Math.min(column, right - 1 - prop.columns) : column;
      writeProp(write, prop, x, row, inks.named.outline, inks.named.solid);
      tallest = Math.max(tallest, prop.rows);
      column += prop.columns + random.between(6, 16);
    }
  }
}

/** Two tapes run down the board's edges and a line along its foot, to mark where the sky ends. */
function writeTapes(write: Write, inks: Inks, { columns, rows }: Size): void {
  for (let row = 0; row < rows; row++) {
    const isLong = row % TAPE.periodRows === 0;
    write(opaque(isLong ? '───│' : '  ─│'), -TAPE.columns, row, inks.edge);
    write(opaque(isLong ? '│───' : '│─  '), columns, row, inks.edge);
  }
  write('▀'.repeat(columns + 2), -1, rows, inks.edge);
}
