/** Places, sparks and small print are drawn in cells of half the board's size, which sets them back. */
export const SMALL = 0.5;
