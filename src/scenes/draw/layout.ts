import { clamp, type Size } from '../../core/units';
import type { Cell } from '../text/atlas';

/** In device pixels, from the window's top left corner. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The edges of a rectangle, in board cells. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The window, in device pixels. */
export interface WindowSize {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** Where a board is shown, and how large. The area is the part of the board that is in view. */
export interface Layout extends Area {
  readonly cell: Cell;
  readonly columnsShown: number;
  /** The board's top left corner, from the area's. Only a cabinet moves it. */
  readonly originX: number;
  readonly originY: number;
  /** The board stands near the top of the window, with room below for a thumb. */
  readonly isUpright: boolean;
  readonly isScoreLineAbove: boolean;
}

/** A wide board grows by showing only so many columns from its left, or by keeping them all on taller cells. */
export type UprightFit = { readonly leastColumns: number } | 'taller-cells';

/** In an upright window, a wide board grows to about this share of the height. */
const UPRIGHT_SHARE = 0.48;
/** Room above an upright board for the pause button and the score line, in CSS pixels. */
export const UPRIGHT_HEADER = 96;

/** The board in the largest cell of whole pixels that fits, with `foot` device pixels left free at the bottom. */
export function fitBoard(board: Size, size: WindowSize, foot = 0, upright?: UprightFit): Layout {
  const roomHeight = size.height - foot;
  const header = Math.round(UPRIGHT_HEADER * size.pixelRatio);
  const whole = plainCell(Math.min(size.width / board.columns, roomHeight / (2 * board.rows)));
  const isUpright = size.height > size.width && board.rows * whole.height + header <= roomHeight;
  const wantedRowHeight = Math.min((UPRIGHT_SHARE * size.height) / board.rows + 1, (roomHeight - header) / board.rows);
  const isGrown = isUpright && upright !== undefined && wantedRowHeight >= whole.height + 1;
  const cell = isGrown ? grow(whole, Math.floor(wantedRowHeight), size.width, upright) : whole;

  const columnsShown = isGrown ? Math.min(board.columns, Math.floor(size.width / cell.width)) : board.columns;
  const [width, height] = [columnsShown * cell.width, board.rows * cell.height];
  const x = Math.floor((size.width - width) / 2);
  const y = isUpright ? header : Math.floor((roomHeight - height) / 2);
  return { x, y, width, height, cell, columnsShown, originX: 0, originY: 0, isUpright, isScoreLineAbove: isGrown };
}

/** A cabinet is too small for a whole board, so it shows the full height and keeps one column in view. */
export function fitCabinet({ columns, rows }: Size, screen: Area, focusColumn: number): Layout {
  const cell = plainCell(Math.max(2, screen.height / (2 * rows) + 0.35));
  const spareX = screen.width - columns * cell.width;
  const spareY = screen.height - rows * cell.height;
  const originX = spareX >= 0 ? spareX / 2 : clamp(screen.width / 2 - focusColumn * cell.width, spareX, 0);
  return {
    ...screen,
    cell,
    columnsShown: columns,
    originX: Math.round(originX),
    originY: spareY >= 0 ? Math.floor(spareY / 2) : spareY,
    isUpright: false,
    isScoreLineAbove: false,
  };
}

/** The window's edges, in the cells of a board. */
export function edgesOf({ x, y, cell }: Layout, { width, height }: WindowSize): Bounds {
  return {
    left: -x / cell.width,
    top: -y / cell.height,
    right: (width - x) / cell.width,
    bottom: (height - y) / cell.height,
  };
}

/** The smallest area that holds all of these. */
export function unionOf(areas: readonly Area[]): Area {
  const x = Math.min(...areas.map((area) => area.x));
  const y = Math.min(...areas.map((area) => area.y));
  const right = Math.max(...areas.map((area) => area.x + area.width));
  const bottom = Math.max(...areas.map((area) => area.y + area.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** Twice as tall as it is wide, in whole pixels. */
export function plainCell(mostWidth: number): Cell {
  const width = Math.max(1, Math.floor(mostWidth));
  return { width, height: 2 * width };
}

function grow(whole: Cell, rowHeight: number, windowWidth: number, fit: UprightFit): Cell {
  if (fit === 'taller-cells') return { width: whole.width, height: rowHeight };
  return plainCell(Math.max(whole.width, Math.min(rowHeight / 2, windowWidth / fit.leastColumns)));
}
