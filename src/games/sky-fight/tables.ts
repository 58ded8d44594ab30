import { type Size, seconds } from '../../core/units';
import type { MedalValues } from '../../runs/ruleset';
import { type Fleet, fleetVersion1 } from './fleet';
import { SECTORS_1, type Sector } from './sectors';

/** A figure at the start, and once it has finished rising. */
export interface Rising<Figure = number> {
  readonly first: Figure;
  readonly top: Figure;
}

/** The figures and art that both modes have. */
export interface SkyTable {
  readonly board: Size;
  readonly fleet: Fleet;
  readonly player: { readonly columnsPerSecond: number };
  readonly roundTicks: number;
  readonly metresPerRound: number;
  /** The level stops getting harder after this long. */
  readonly topSpeedTicks: number;
  /** What the generator allows a player when it checks that planes leave a way through. */
  readonly fairness: { readonly reactionTicks: number; readonly spareColumns: number };
  readonly medals: MedalValues;
}

export interface ClassicTable extends SkyTable {
  /** A wave's worth of rounds must be a whole number of the fairness check's slices: see airspace.ts. */
  readonly roundsPerWave: number;
  /** The first waves are single planes. */
  readonly singleWaves: number;
  /** The odds of a wave of one, two and three planes. */
  readonly waveOdds: Rising<readonly number[]>;
  readonly rowsPerRound: { readonly slowest: number; readonly fastestAtFirst: number; readonly fastestAtTop: number };
  /** Clear air between the planes of a wave. */
  readonly apartColumns: number;
}

export interface AceFigures {
  readonly sectors: readonly Sector[];
  readonly sectorTicks: number;
  /** No formation enters during this last part of a sector. */
  readonly breathTicks: number;
  /** Speeds and the gap between formations level off in this sector. */
  readonly topSector: number;
  readonly formationGapTicks: Rising;
  /** Type 1. It warns, and then dives, a fixed time after it comes into view. */
  readonly diver: { readonly rowsPerSecond: Rising } & Figures<'warnTicks' | 'diveTicks' | 'diveRowsPerSecond'>;
  /** Type 2. */
  readonly weaver: { readonly rowsPerSecond: Rising } & Figures<'swingColumns' | 'periodTicks'>;
  /** Type 3. */
  readonly wall: { readonly rowsPerSecond: Rising };
  readonly graze: Figures<'reachColumns' | 'reachRows' | 'points' | 'topMultiplier' | 'fadeTicks'>;
  readonly dash: Figures<'grazesToCharge' | 'columnsPerSecond' | 'durationTicks'>;
}

export interface AceTable extends SkyTable {
  readonly ace: AceFigures;
}

type Figures<Name extends string> = Readonly<Record<Name, number>>;

const SKY_1 = {
  board: { columns: 150, rows: 50 },
  player: { columnsPerSecond: 45 },
  roundTicks: seconds(0.3),
  metresPerRound: 6,
  fairness: { reactionTicks: seconds(0.4), spareColumns: 2 },
};

// Functions, so that a broken art file is refused with its own message and not as a module that failed to load.

export function classicTable1(): ClassicTable {
  return {
    ...SKY_1,
    fleet: fleetVersion1(),
    roundsPerWave: 5,
    singleWaves: 2,
    waveOdds: { first: [3, 4, 3], top: [1, 1, 8] },
    rowsPerRound: { slowest: 2.5, fastestAtFirst: 5, fastestAtTop: 11 },
    topSpeedTicks: seconds(110),
    apartColumns: 20,
    medals: [500, 2000, 4000, 8000],
  };
}

export function aceTable1(): AceTable {
  const [sectorTicks, topSector] = [seconds(22), 7];
  return {
    ...SKY_1,
    fleet: fleetVersion1(),
    topSpeedTicks: (topSector - 1) * sectorTicks,
    ace: {
      sectors: SECTORS_1,
      sectorTicks,
      breathTicks: seconds(5),
      topSector,
      formationGapTicks: { first: seconds(1.3), top: seconds(0.5) },
      diver: {
        rowsPerSecond: { first: 11, top: 15 },
        warnTicks: seconds(0.6),
        diveTicks: seconds(1.4),
        diveRowsPerSecond: 46,
      },
      weaver: { rowsPerSecond: { first: 13, top: 22 }, swingColumns: 7, periodTicks: seconds(2.4) },
      wall: { rowsPerSecond: { first: 9, top: 13 } },
      graze: { reachColumns: 3, reachRows: 1, points: 20, topMultiplier: 8, fadeTicks: seconds(3) },
      dash: { grazesToCharge: 3, columnsPerSecond: 120, durationTicks: seconds(0.15) },
    },
    medals: [750, 3000, 5000, 9000],
  };
}
