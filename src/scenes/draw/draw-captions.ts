import { clamp } from '../../core/units';
import { captionColumn } from '../../runs/board-text';
import type { Caption } from '../../runs/setup/ruleset';
import { SOLID_SPACE } from '../text/atlas';
import type { Ink } from '../text/ink';
import type { Layout } from './layout';
import type { View } from './view';

/** Score lines on the board are enlarged toward this cell width, in CSS pixels. */
const READABLE_CELL = 11;
/** The longest score line needs this many columns. */
const CAPTION_COLUMNS = 75;

type CaptionAtColumn = Caption & { readonly column: number };

export function captionsOf({ run, record }: View): Caption[] {
  return run.setup.ruleset.captions(run.world, record).filter(({ text }) => text !== '');
}

/** The score lines, on the board. On small cells they are drawn larger than the board's own glyphs. */
export function drawCaptions(view: View, backing: Ink, layout: Layout, pixelRatio: number): void {
  const scale = captionCellWidth(layout, pixelRatio) / layout.cell.width;
  for (const caption of captionsOf(view)) {
    drawCaption(view, { ...caption, column: captionColumn(caption, layout.columnsShown / scale) }, backing, scale);
  }
}

export function drawCaption({ painter, inks }: View, caption: CaptionAtColumn, backing: Ink, scale = 1): void {
  const { text, row } = caption;
  let { column } = caption;
  painter.text(SOLID_SPACE.repeat(text.length + 2), (column - 1) * scale, row, backing, 1, scale);
  // Numbers change all the time, so the words between them are sprites of their own, which last.
  for (const part of text.split(/(\d+)/)) {
    painter.text(part, column * scale, row, inks.caption, 1, scale);
    column += part.length;
  }
}

/** Where the top score line ends, in device pixels from the top of the window. */
export function scoreLineBottom(layout: Layout, pixelRatio: number): number {
  return layout.y + (layout.isScoreLineAbove ? 0 : 2 * captionCellWidth(layout, pixelRatio));
}

/**
 * Lays captions on a line that may be too narrow for them all. One that would touch another moves up a
 * row: row 0 is the lowest. Centred ones come and go during a run, so they give way first.
 */
export function stackCaptions(captions: readonly Caption[], columns: number): CaptionAtColumn[] {
  const stacked: CaptionAtColumn[] = [];
  const brief = captions.map((caption) => ({ ...caption, text: caption.brief ?? caption.text }));
  for (const caption of brief.toSorted((a, b) => Number(a.align === 'centre') - Number(b.align === 'centre'))) {
    const column = captionColumn(caption, columns);
    const touched = stacked.filter(
      (other) => other.column <= column + caption.text.length && column <= other.column + other.text.length,
    );
    let row = 0;
    while (touched.some((other) => other.row === row)) row++;
    stacked.push({ ...caption, column, row });
  }
  return stacked;
}

function captionCellWidth({ cell, columnsShown }: Layout, pixelRatio: number): number {
  const largestScale = Math.max(1, Math.floor(columnsShown / CAPTION_COLUMNS));
  return Math.round(clamp(READABLE_CELL * pixelRatio, cell.width, cell.width * largestScale));
}
