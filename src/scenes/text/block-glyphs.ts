/** Left, top, width and height as shares of the cell; 0 for a width or height is a thin stroke. */
type Bar = readonly [number, number, number, number];

const ACROSS: Bar = [0, 0.5, 1, 0];
const DOWN: Bar = [0.5, 0, 0, 1];
const [WEST, EAST]: Bar[] = [
  [0, 0.5, 0.5, 0],
  [0.5, 0.5, 0.5, 0],
];
const [NORTH, SOUTH]: Bar[] = [
  [0.5, 0, 0, 0.5],
  [0.5, 0.5, 0, 0.5],
];
const KNOBS: Bar[] = [
  [0, 0, 1, 0.36],
  [0, 0.64, 1, 0.36],
];

/** Blocks and box lines are drawn as rectangles, so that they join from cell to cell at any size. */
const BLOCKS: Readonly<Record<string, readonly Bar[]>> = {
  '█': [[0, 0, 1, 1]],
  '▄': [[0, 0.5, 1, 0.5]],
  '▀': [[0, 0, 1, 0.5]],
  '▁': [[0, 0.9, 1, 0.1]],
  '▔': [[0, 0, 1, 0.1]],
  '▏': [[0, 0, 0.2, 1]],
  '▕': [[0.8, 0, 0.2, 1]],
  '▪': [[0.2, 0.3, 0.6, 0.4]],
  '━': [[0, 0.3, 1, 0.4]],
  '⊐': [...KNOBS, [0.4, 0.3, 0.6, 0.4]],
  '⊏': [...KNOBS, [0, 0.3, 0.6, 0.4]],
  '─': [ACROSS],
  '│': [DOWN],
  '┌': [EAST, SOUTH],
  '┐': [WEST, SOUTH],
  '└': [EAST, NORTH],
  '┘': [WEST, NORTH],
  '├': [DOWN, EAST],
  '┤': [DOWN, WEST],
  '┬': [ACROSS, SOUTH],
  '┴': [ACROSS, NORTH],
  '┼': [ACROSS, DOWN],
  '□': [
    [0, 0, 1, 0],
    [0, 1, 1, 0],
    [0, 0, 0, 1],
    [1, 0, 0, 1],
  ],
};

export const BLOCK_GLYPHS = Object.keys(BLOCKS).join('');

/** Draws a block glyph into a cell at the origin. Returns false if the glyph isn't one. */
export function drawBlock(
  context: CanvasRenderingContext2D,
  glyph: string,
  cellWidth: number,
  cellHeight: number,
): boolean {
  const stroke = Math.max(1, Math.round(cellWidth / 8));
  const span = (start: number, length: number, whole: number): [number, number] => {
    const at = (share: number): number => Math.round(share * (whole - stroke));
    return [at(start), at(start + length) - at(start) + stroke];
  };
  for (const [left, top, width, height] of BLOCKS[glyph] ?? []) {
    const [[x, across], [y, down]] = [span(left, width, cellWidth), span(top, height, cellHeight)];
    context.fillRect(x, y, across, down);
  }
  return glyph in BLOCKS;
}
