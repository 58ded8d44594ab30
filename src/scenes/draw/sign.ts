import type { Ink } from '../text/ink';
import { scoreLineBottom } from './draw-captions';
import type { GameArt } from './game-art';
import { type Area, type Layout, plainCell, type WindowSize } from './layout';
import type { View } from './view';

/** The sign's size in its own cells, and their width in CSS pixels. */
export const SIGN = { columns: 16, rows: 3, leastCell: 7, mostCell: 12 };

/** Words that stand outside the board, so that they never lie among the hazards. */
export interface Sign {
  readonly lines: readonly string[];
  readonly ink: Ink;
}

/** A goal that has just been passed, or else whatever the game has to say during a run. */
export function signOf({ banner, scenery }: GameArt, view: View): Sign {
  if (banner.words.length > 0) return { lines: banner.words, ink: view.inks.banner };
  const isUnderWay = view.world.tick > 0 && view.world.outcome === null;
  return { lines: (isUnderWay && scenery?.sign?.(view)) || [], ink: view.inks.text };
}

/** To the right of the board, or in the window's corner where the margin is too narrow for that. */
export function signArea(layout: Layout, { width, pixelRatio }: WindowSize): Area & { readonly isBeside: boolean } {
  const boardRight = layout.x + layout.width;
  const fitting = Math.min((width - boardRight) / SIGN.columns, SIGN.mostCell * pixelRatio);
  const isBeside = fitting >= SIGN.leastCell * pixelRatio;
  const cell = plainCell(isBeside ? fitting : SIGN.mostCell * pixelRatio);
  const size = { width: SIGN.columns * cell.width, height: SIGN.rows * cell.height };
  const y = scoreLineBottom(layout, pixelRatio) + cell.height;
  return { ...size, x: Math.min(boardRight, width - size.width), y, isBeside };
}
