import { clamp } from '../core/units';
import type { Caption } from '../games/mode';
import { captionColumn } from '../runs/board-text';
import { opaque } from './text/atlas';
import type { Surround, View } from './view';

/** Score lines are enlarged toward this cell width, in CSS pixels. */
const READABLE_CELL = 11;
/** The longest score line needs this many columns. */
const CAPTION_COLUMNS = 75;

/** The score lines, on the board. On small cells they are drawn larger than the board's own glyphs. */
export function drawCaptions(view: View, pixelRatio: number): void {
  const { painter, inks, world } = view;
  const { columns } = world.rules.board;
  const largest = Math.max(1, Math.floor(columns / CAPTION_COLUMNS));
  const scale = painter.exactScale(clamp((READABLE_CELL * pixelRatio) / painter.cell, 1, largest));
  for (const caption of captionsOf(view)) {
    const text = opaque(` ${caption.text} `);
    painter.text(text, (captionColumn(caption, columns / scale) - 1) * scale, caption.row, inks.caption, 1, scale);
  }
}

/** On an upright phone even those are tiny, and there is room to say them again above the board. */
export function drawCaptionsAbove(view: View, pixelRatio: number, surround: Surround): void {
  const { painter, inks, world } = view;
  const scale = (READABLE_CELL * 0.85 * pixelRatio) / painter.cell;
  const captions = captionsOf(view);
  if (scale < 2 || -surround.top < scale * 6) return;
  for (const [line, { text }] of captions.entries()) {
    const solid = opaque(` ${text} `);
    painter.centred(
      solid,
      world.rules.board.columns / 2,
      (line - captions.length) * scale * 1.1,
      inks.caption,
      1,
      scale,
    );
  }
}

function captionsOf({ run, record }: View): Caption[] {
  return run.mode.captions(run.world, run.setup, record).filter(({ text }) => text !== '');
}
