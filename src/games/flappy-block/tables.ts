import { seconds } from '../../core/units';

export const FLAPPY_BLOCK = {
  board: { columns: 96, rows: 32 },
  box: { column: 16, startRow: 15, jumpRows: 3.7, jumpTicks: seconds(0.32), fastestFallRowsPerSecond: 32 },
  walls: {
    width: 4,
    spacing: 40,
    gapRows: 9,
    /** How far a gap may be from the last. */
    shiftRows: 8,
    /** Rows of wall that always stand above and below a gap. */
    stubRows: 2,
    /** The first wall's spacing is counted from here. */
    startColumn: 40,
    columnsPerSecond: { first: 18, top: 36 },
    topSpeedTicks: seconds(180),
  },
  magic: {
    startCharges: 2,
    rechargeTicks: seconds(45),
    durationTicks: seconds(5),
    warningTicks: seconds(1.5),
    /** A wall that would come back nearer than this stays gone. */
    clearTicks: seconds(1.5),
  },
  blackBoxes: {
    everyTicks: seconds(15),
    firstWall: 3,
    strayRows: 6,
    reversedTicks: seconds(5),
    floatTicks: seconds(0.4),
  },
  /** What the generator allows a player when it checks that a gap can be reached. */
  fairness: { ticksBetweenJumps: seconds(0.25), reactionTicks: seconds(0.25) },
} as const;
