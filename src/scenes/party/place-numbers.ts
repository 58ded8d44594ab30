import type { Seat } from '../../runs/seat';
import { type Box, bodyOf, steersSideways } from '../draw/draw-ghosts';
import type { View } from '../draw/view';

/** A number's cells are about this share of the board's width, whatever the game. */
const NUMBER_CELL = 1 / 84;
/** Four numbers in a row, and a gap, have to fit behind a player. */
const MOST_CELLS_BEHIND = 13;

/**
 * Where each seat's number stands, so that none hides another: above a player that steers sideways, and otherwise
 * behind it and low, where the game writes nothing.
 */
export function placeNumbers(view: View, seats: readonly Seat[]): (Box & { readonly scale: number })[] {
  const bodies = seats.map((seat) => bodyOf(seat, view.blend));
  const readable = Math.max(view.wordScale, view.columnsShown * NUMBER_CELL);
  const scale = steersSideways(view) ? readable : Math.min(readable, bodies[0].x / MOST_CELLS_BEHIND);
  const size = { width: 3 * view.painter.glyphColumns(scale), height: view.painter.glyphRows(scale), scale };
  if (!steersSideways(view)) {
    const behind = bodies.map(({ x, y, height }) => ({ ...size, x: x - size.width - 0.4, y: y + height - 1 }));
    return pushApart(behind, -1, view.columnsShown);
  }
  const above = bodies.map(({ x, y, width }) => ({
    ...size,
    x: x + (width - size.width) / 2,
    y: y - size.height - 0.3,
  }));
  // Halfway between all pushed left and all pushed right, a huddle's numbers are centred over it.
  const [left, right] = [pushApart(above, -1, view.columnsShown), pushApart(above, 1, 0)];
  const centred = left.map((box, index) => ({ ...box, x: (box.x + right[index].x) / 2 }));
  return pushApart(pushApart(centred, -1, view.columnsShown), 1, 0);
}

/** Moves boxes left (-1) or right (1) until they are clear of each other and of the column `edge`. They keep their order. */
function pushApart<Each extends Box>(boxes: readonly Each[], direction: -1 | 1, edge: number): Each[] {
  const moved = boxes.map((box) => ({ ...box }));
  const inOrder = moved.toSorted((a, b) => a.x - b.x);
  if (direction < 0) inOrder.reverse();
  for (const [index, box] of inOrder.entries()) {
    const inTheWay = inOrder.slice(0, index).filter(({ y }) => Math.abs(y - box.y) < box.height);
    if (direction < 0) box.x = Math.min(box.x, ...[edge, ...inTheWay.map(({ x }) => x)].map((x) => x - box.width));
    else box.x = Math.max(box.x, edge, ...inTheWay.map(({ x, width }) => x + width));
  }
  return moved;
}
