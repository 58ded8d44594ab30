import type { Size } from '../../core/units';
import { fitBoard, type Layout, plainCell, type UprightFit, type WindowSize } from '../draw/layout';
import type { Cell } from '../text/atlas';

/** The room round each board, in CSS pixels: its seat's line above it, and its frame. */
const AROUND = { top: 22, side: 2 };
/** Narrower glyphs can't be read anyway, so such cells may lose their shape to fill the room. */
const LEAST_READABLE_WIDTH = 5;

/** One board for all. The seats' lines stand where its score line would. */
export function fitSharedBoard(board: Size, size: WindowSize, upright?: UprightFit): Layout {
  return { ...fitBoard(board, size, 0, upright), isScoreLineAbove: false };
}

/** A board for each seat, all of one size, in whichever grid makes them largest. */
export function fitBoards(board: Size, size: WindowSize, count: number): Layout[] {
  const grids = Array.from({ length: count }, (_, index) => fitGrid(board, size, count, index + 1));
  const areaOf = ([{ width, height }]: Layout[]): number => width * height;
  return grids.reduce((best, grid) => (areaOf(grid) > areaOf(best) ? grid : best));
}

function fitGrid(board: Size, size: WindowSize, count: number, across: number): Layout[] {
  const down = Math.ceil(count / across);
  const [top, side] = [AROUND.top, AROUND.side].map((length) => Math.round(length * size.pixelRatio));
  const mostWidth = (size.width / across - 2 * side) / board.columns;
  const cell = cellWithin(mostWidth, (size.height / down - top - side) / board.rows, size.pixelRatio);
  const [width, height] = [board.columns * cell.width, board.rows * cell.height];
  // Boards stand close together, so that a glance takes in the others.
  const stepX = Math.min(Math.floor(size.width / across), width + top);
  const stepY = Math.min(Math.floor(size.height / down), height + 2 * top);
  return Array.from({ length: count }, (_, index) => {
    const [column, row] = [index % across, Math.floor(index / across)];
    const inRow = Math.min(across, count - row * across);
    const x = Math.floor((size.width - (inRow - 1) * stepX - width) / 2) + column * stepX;
    const y = Math.floor((size.height - (down - 1) * stepY - height + top - side) / 2) + row * stepY;
    const whole = { columnsShown: board.columns, originX: 0, originY: 0, isUpright: false, isScoreLineAbove: false };
    return { x, y, width, height, cell, ...whole };
  });
}

function cellWithin(mostWidth: number, mostHeight: number, pixelRatio: number): Cell {
  const plain = plainCell(Math.min(mostWidth, mostHeight / 2));
  if (plain.width >= LEAST_READABLE_WIDTH * pixelRatio) return plain;
  const width = Math.max(1, Math.floor(Math.min(mostWidth, mostHeight / 1.5)));
  return { width, height: Math.max(1, Math.floor(Math.min(mostHeight, 2 * width))) };
}
