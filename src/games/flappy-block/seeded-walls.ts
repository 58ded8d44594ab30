import { Random } from '../../core/random';
import { cells } from '../../core/units';
import { type Course, gapRange, type Wall } from './courses/course';
import { paceAfter, rowsWithinReach } from './physics';
import type { FactoryTable } from './tables';

/** Enough to reach top speed and stay there for a minute. */
const SAVED_WALLS = 200;

/** Where the level's first gap is measured from: level with the box. */
export function startGapOf({ box }: FactoryTable): number {
  return box.startRow + 1;
}

/** One wall of a seeded level. Its gap can be reached from the last at the speed they will have. */
export function seededWall(table: FactoryTable, seed: number, index: number, lastGap: number): Wall {
  const { walls, blackBoxes } = table;
  const random = new Random(seed, 'wall', index);
  const shift = Math.min(walls.shiftRows, shiftWithinReach(table, index));
  const { least, most } = gapRange(walls.gapRows);
  const gap = random.between(
    Math.max(least + walls.stubRows, lastGap - shift),
    Math.min(most - walls.stubRows, lastGap + shift),
  );
  const ticksBetweenWalls = cells(walls.spacing) / paceAt(table, index);
  const blackBox = index >= blackBoxes.firstWall && random.between(1, blackBoxes.everyTicks) <= ticksBetweenWalls;
  return { gap, height: walls.gapRows, spacing: walls.spacing, blackBox, bone: null };
}

/** How far a wall's gap can be from the last and still be reached. The first few stay nearer. */
export function shiftWithinReach(table: FactoryTable, index: number): number {
  const { walls, shapes } = table;
  // The box needs only to reach the near edge of this gap, which is so many rows short of its middle.
  const leeway = Math.floor((walls.gapRows - shapes.bailey.height) / 2);
  const openColumns = walls.spacing - walls.width - shapes.bailey.width;
  return Math.min(leeway + rowsWithinReach(table, openColumns, paceAt(table, index)), 2 * (index + 1));
}

function paceAt(table: FactoryTable, index: number): number {
  return paceAfter(table, table.walls.startColumn + (index + 1) * table.walls.spacing);
}

/** The start of a seeded level, as a course that plays the same. */
export function seededCourse(table: FactoryTable, seed: number, wallOf = seededWall): Course {
  const laid: Wall[] = [];
  while (laid.length < SAVED_WALLS) laid.push(wallOf(table, seed, laid.length, laid.at(-1)?.gap ?? startGapOf(table)));
  return { name: `Seed ${seed}`, walls: laid };
}
