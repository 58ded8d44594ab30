import { cells, wrap } from '../../../core/units';
import type { Wall } from '../courses/course';
import type { FactoryTable } from '../tables';

// A machine's phase depends only on `x`, the position of its wall. So it meets the box in the same
// position at any speed, and changing one wall of a course changes no other.

/** How far a wall's middle has come past the box's. It is negative while the wall is still ahead. */
export function distancePast({ box, shapes, walls }: FactoryTable, x: number): number {
  return cells(box.column + (shapes.bailey.width - walls.width) / 2) - x;
}

/** How far a sliding wall is below its resting position. It swings at a steady speed, and is at rest as the box passes. */
export function swingAt(table: FactoryTable, rows: number, x: number): number {
  const quarter = cells(table.slides.swingColumns / 4);
  const sinceEnd = wrap(distancePast(table, x) + quarter, 4 * quarter);
  const fromMiddle = quarter - Math.abs(sinceEnd - 2 * quarter);
  return Math.trunc((fromMiddle * cells(rows)) / quarter);
}

/** How far a press has travelled since its last beat. One beat falls as the box is inside it. */
export function sinceBeat(table: FactoryTable, x: number): number {
  return wrap(distancePast(table, x), cells(table.presses.beatColumns));
}

/** How far a jaw is below its resting position. It slams shut on the beat, stays a moment, and lifts slowly. */
export function strokeAt(table: FactoryTable, rows: number, x: number): number {
  const { beatColumns, closingColumns, shutColumns, liftingColumns } = table.presses;
  const since = sinceBeat(table, x);
  const closing = since - cells(beatColumns - closingColumns);
  if (closing > 0) return Math.trunc((closing * rows) / closingColumns);
  const leftToLift = Math.min(cells(liftingColumns), cells(shutColumns + liftingColumns) - since);
  return Math.trunc((Math.max(0, leftToLift) * rows) / liftingColumns);
}

/** The rows that a wall's jaw travels: what the course asks for, but never so many that the box can't pass. */
export function jawRows({ presses }: FactoryTable, { press = 0, height }: Wall): number {
  return Math.sign(press) * Math.min(Math.abs(press), height - presses.leastOpenRows);
}
