import { type Art, artOf } from '../../core/art';
import { type Size, seconds } from '../../core/units';
import type { Figures, MedalValues } from '../../runs/setup/ruleset';

/** The figures and art of both modes. */
export interface FactoryTable {
  readonly board: Size;
  readonly shapes: { readonly bailey: Art; readonly blackBox: Art; readonly bone: Art; readonly claw: Art };
  readonly box: Figures<'column' | 'startRow' | 'jumpRows' | 'jumpTicks' | 'fastestFallRowsPerSecond'>;
  readonly walls: {
    readonly width: number;
    readonly spacing: number;
    readonly gapRows: number;
    /** How far a gap may be from the last. */
    readonly shiftRows: number;
    /** Rows of wall that always stand above and below a gap. */
    readonly stubRows: number;
    /** The first wall's spacing is counted from here. */
    readonly startColumn: number;
    readonly columnsPerSecond: Figures<'first' | 'top'>;
    readonly topSpeedTicks: number;
  };
  /** A wall that would come back less than `clearTicks` ahead of the box stays gone. */
  readonly magic: Figures<'startCharges' | 'rechargeTicks' | 'durationTicks' | 'warningTicks' | 'clearTicks'>;
  readonly blackBoxes: Figures<'everyTicks' | 'firstWall' | 'strayRows' | 'reversedTicks' | 'floatTicks'>;
  /** Sliding gaps and presses keep time by the columns that their wall has travelled. */
  readonly slides: Figures<'swingColumns'>;
  readonly presses: Figures<'beatColumns' | 'closingColumns' | 'shutColumns' | 'liftingColumns' | 'leastOpenRows'>;
  /** `rowsPerSecond` is for each step of strength. A draught stops `clearColumns` short of either wall, given room. */
  readonly fans: Figures<'rowsPerSecond' | 'clearColumns' | 'mostColumns'>;
  /** The columns are those of its tips. It lunges in the open air before each wall that is `leastSpacing` away. */
  readonly claw: Figures<
    'restColumn' | 'reachColumn' | 'rowsPerSecond' | 'leastSpacing' | 'warningTicks' | 'lungeTicks' | 'returnTicks'
  >;
  /** What the generator allows a player when it checks that a gap can be reached. */
  readonly fairness: Figures<'ticksBetweenJumps' | 'reactionTicks'>;
  /** Classic's, in walls. */
  readonly medals: MedalValues;
}

/** On a seed or a course, a run enters the next hall after this many walls. */
export const WALLS_PER_HALL = 15;

export const FACTORY_1: FactoryTable = {
  board: { columns: 96, rows: 32 },
  shapes: {
    bailey: artOf(['Uo.oU', '[_w_]']),
    // The dots are its reach: drawn, and so touched, like the rest.
    blackBox: artOf([':::::', ':[?]:', ':::::']),
    bone: artOf(['}=={']),
    claw: artOf(['/===\\'.padStart(26), '[@]>  '.padStart(25, '='), '\\===/'.padStart(26)]),
  },
  box: { column: 16, startRow: 15, jumpRows: 3.7, jumpTicks: seconds(0.32), fastestFallRowsPerSecond: 32 },
  walls: {
    width: 4,
    spacing: 40,
    gapRows: 9,
    shiftRows: 8,
    stubRows: 2,
    startColumn: 40,
    columnsPerSecond: { first: 18, top: 36 },
    topSpeedTicks: seconds(180),
  },
  magic: {
    startCharges: 2,
    rechargeTicks: seconds(45),
    durationTicks: seconds(5),
    warningTicks: seconds(1.5),
    clearTicks: seconds(1.5),
  },
  blackBoxes: {
    everyTicks: seconds(15),
    firstWall: 3,
    strayRows: 6,
    reversedTicks: seconds(5),
    floatTicks: seconds(0.4),
  },
  slides: { swingColumns: 64 },
  presses: { beatColumns: 20, closingColumns: 2, shutColumns: 2, liftingColumns: 7, leastOpenRows: 3 },
  fans: { rowsPerSecond: 3, clearColumns: 4, mostColumns: 48 },
  claw: {
    restColumn: 8,
    reachColumn: 25,
    rowsPerSecond: 14,
    leastSpacing: 60,
    warningTicks: seconds(1.1),
    lungeTicks: seconds(0.15),
    returnTicks: seconds(0.3),
  },
  fairness: { ticksBetweenJumps: seconds(0.25), reactionTicks: seconds(0.25) },
  medals: [5, 20, 50, 125],
};
