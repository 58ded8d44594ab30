import { artOf } from '../../src/core/art';
import { seconds } from '../../src/core/units';

export const HAIL_1 = {
  board: { columns: 48, rows: 24 },
  walker: { art: artOf([' o ', '/|\\']), columnsPerSecond: 30, ticksPerPoint: seconds(0.5) },
  /** Stones come ever more often, until `hardestTicks`. */
  stone: { art: artOf(['()']), rowsPerSecond: 10, firstTicks: seconds(0.6), lastTicks: seconds(0.2), points: 10 },
  hardestTicks: seconds(30),
  /** One thing in every `oneIn` that fall is an umbrella. */
  umbrella: { art: artOf(['.-^-.', '  J  ']), oneIn: 25, shelterTicks: seconds(3) },
  medals: [50, 150, 300, 600] as const,
};

export type HailTable = typeof HAIL_1;
