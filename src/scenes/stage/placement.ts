import { scoreLineBottom } from '../draw/draw-captions';
import type { Layout } from '../draw/layout';

/** Where the board lies in the window, in CSS pixels, for the page to lay its controls around. */
export interface BoardPlacement {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly columnWidth: number;
  readonly rowHeight: number;
  readonly columnsShown: number;
  readonly isUpright: boolean;
  /** How far down a button in a top corner of the window must stand, to keep off the score line. */
  readonly belowScoreLine: number;
}

/** The room that such a button needs, in CSS pixels. */
const CORNER = { width: 110, height: 60 };

export function placementOf(layout: Layout, pixelRatio: number): BoardPlacement {
  const [left, top] = [layout.x / pixelRatio, layout.y / pixelRatio];
  const isCornerTaken = left < CORNER.width && top < CORNER.height;
  return {
    left,
    top,
    width: layout.width / pixelRatio,
    height: layout.height / pixelRatio,
    columnWidth: layout.cell.width / pixelRatio,
    rowHeight: layout.cell.height / pixelRatio,
    columnsShown: layout.columnsShown,
    isUpright: layout.isUpright,
    belowScoreLine: isCornerTaken ? scoreLineBottom(layout, pixelRatio) / pixelRatio : 0,
  };
}

/** Hands a placement to the style sheets. */
export function publishPlacement(placement: BoardPlacement): void {
  const { style, dataset } = document.documentElement;
  for (const side of ['left', 'top', 'width', 'height'] as const) {
    style.setProperty(`--board-${side}`, `${placement[side]}px`);
  }
  style.setProperty('--below-score-line', `${placement.belowScoreLine}px`);
  dataset.upright = String(placement.isUpright);
}
