import { clamp, type Size } from '../core/units';

/** In device pixels. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Where a board is shown: the part of the canvas, a cell's width, and the board's corner within that part. */
export interface Layout extends Area {
  readonly cell: number;
  readonly originX: number;
  readonly originY: number;
}

/** The whole board, centred, in the largest whole cell that fits. */
export function fitBoard({ columns, rows }: Size, room: Area): Layout {
  const cell = Math.max(1, Math.floor(Math.min(room.width / columns, room.height / (2 * rows))));
  const [width, height] = [columns * cell, rows * 2 * cell];
  const [x, y] = [room.x + Math.floor((room.width - width) / 2), room.y + Math.floor((room.height - height) / 2)];
  return { x, y, width, height, cell, originX: 0, originY: 0 };
}

/** A cabinet is too small for a whole board, so it shows the full height and keeps one column in view. */
export function fitCabinet({ columns, rows }: Size, screen: Area, focusColumn: number): Layout {
  const cell = Math.max(2, Math.floor(screen.height / (2 * rows) + 0.35));
  const spareX = screen.width - columns * cell;
  const spareY = screen.height - rows * 2 * cell;
  const originX = spareX >= 0 ? spareX / 2 : clamp(screen.width / 2 - focusColumn * cell, spareX, 0);
  return { ...screen, cell, originX: Math.round(originX), originY: spareY >= 0 ? Math.floor(spareY / 2) : spareY };
}
