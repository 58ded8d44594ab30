import { Random } from '../../core/random';
import { cells } from '../../core/units';
import { type Course, gapRange, type Wall } from '../../courses/course';
import { paceAfter, rowsWithinReach } from './physics';
import { FLAPPY_BLOCK } from './rules';
import { BAILEY } from './shapes';

const { walls, blackBoxes, box } = FLAPPY_BLOCK;
/** Enough to reach top speed and stay there for a minute. */
const SAVED_WALLS = 200;

/** Where the level's first gap is measured from: level with the box. */
export const START_GAP = box.startRow + 1;

/** One wall of a seeded level. Its gap can be reached from the last at the speed they will have. */
export function seededWall(seed: number, index: number, lastGap: number): Wall {
  const random = new Random(seed, 'wall', index);
  const pace = paceAfter(walls.startColumn + (index + 1) * walls.spacing);
  // Any height in the last gap will do for a start, and the near edge of this one for an end.
  const leeway = Math.floor((walls.gapRows - BAILEY.height) / 2);
  const reach = leeway + rowsWithinReach(walls.spacing - walls.width - BAILEY.width, pace);
  const shift = Math.min(walls.shiftRows, reach, 2 * (index + 1));
  const { least, most } = gapRange(walls.gapRows);
  const gap = random.between(
    Math.max(least + walls.stubRows, lastGap - shift),
    Math.min(most - walls.stubRows, lastGap + shift),
  );
  const ticksBetweenWalls = cells(walls.spacing) / pace;
  const blackBox = index >= blackBoxes.firstWall && random.between(1, blackBoxes.everyTicks) <= ticksBetweenWalls;
  return { gap, height: walls.gapRows, spacing: walls.spacing, blackBox, bone: null };
}

/** The opening of a seeded level, as a course that plays the same. */
export function seededCourse(seed: number): Course {
  const laid: Wall[] = [];
  while (laid.length < SAVED_WALLS) laid.push(seededWall(seed, laid.length, laid.at(-1)?.gap ?? START_GAP));
  return { name: `Seed ${seed}`, walls: laid };
}
