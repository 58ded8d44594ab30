import { seconds } from '../../core/units';

export const SKY_FIGHT = {
  board: { columns: 150, rows: 50 },
  player: { columnsPerSecond: 45 },
  roundTicks: seconds(0.3),
  metresPerRound: 6,
  /** A wave's worth of rounds must be a whole number of the fairness check's slices: see airspace.ts. */
  roundsPerWave: 5,
  /** The first waves are single planes. */
  singleWaves: 2,
  /** The odds of a wave of one, two and three planes. */
  waveOdds: { first: [3, 4, 3], top: [1, 1, 8] },
  rowsPerRound: { slowest: 2.5, fastestAtFirst: 5, fastestAtTop: 11 },
  topSpeedTicks: seconds(110),
  /** Clear air between the planes of a wave. */
  apartColumns: 20,
  /** What the generator allows a player when it checks that a wave leaves a way through. */
  fairness: { reactionTicks: seconds(0.4), spareColumns: 2 },
} as const;

export const ACE = {
  sectorTicks: seconds(22),
  /** No formation enters during the last part of a sector. */
  breathTicks: seconds(5),
  /** Speeds and the gap between formations level off in this sector. */
  topSector: 7,
  formationGapTicks: { first: seconds(1.3), top: seconds(0.5) },
  /** Type 1. It warns a fixed time after it comes into view. */
  diver: {
    rowsPerSecond: { first: 11, top: 15 },
    warnTicks: seconds(0.6),
    diveTicks: seconds(1.4),
    diveRowsPerSecond: 46,
  },
  /** Type 2. */
  weaver: { rowsPerSecond: { first: 13, top: 22 }, swingColumns: 7, periodTicks: seconds(2.4) },
  /** Type 3. */
  wall: { rowsPerSecond: { first: 9, top: 13 } },
  graze: { reachColumns: 3, reachRows: 1, points: 20, topMultiplier: 8, fadeTicks: seconds(3) },
  dash: { grazesToCharge: 3, columnsPerSecond: 120, durationTicks: seconds(0.15) },
} as const;
