import carrier1 from '../../../assets/planes/carrier-1.txt?raw';
import carrier2 from '../../../assets/planes/carrier-2.txt?raw';
import carrier3 from '../../../assets/planes/carrier-3.txt?raw';
import { seconds } from '../../core/units';
import type { Figures } from '../../runs/setup/ruleset';
import { fleetVersion1 } from './fleet';
import { type Hull, parseHull } from './hulls';
import { SECTORS_1, SECTORS_2, type Sector } from './sectors';
import { type Rising, SKY_1, type SkyTable } from './tables';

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
  /** With this, a dash cuts the planes that it meets, and goes on cutting for so long after it has ended. */
  readonly cut?: Figures<'points' | 'afterTicks'>;
  readonly carriers?: CarrierFigures;
}

export interface CarrierFigures {
  readonly hulls: readonly Hull[];
  readonly everySectors: number;
  /** How long before the end of its sector a carrier is announced. No formation sets off after that. */
  readonly announcedTicks: number;
  /** How long before the end of its sector its bow comes into view. */
  readonly inViewTicks: number;
  readonly rowsPerSecond: Rising;
}

export interface AceTable extends SkyTable {
  readonly ace: AceFigures;
}

function aceTable1(): AceTable {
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

/** Each sector has a formation of its own, and every second one ends with a carrier. */
function aceTable2(): AceTable {
  const first = aceTable1();
  const sectorTicks = seconds(25);
  const hulls = Object.entries({ Leviathan: carrier1, Manta: carrier2, Hydra: carrier3 }).map(([name, source], index) =>
    parseHull(name, `assets/planes/carrier-${index + 1}.txt`, source, first.board.columns),
  );
  return {
    ...first,
    capacity: 64,
    topSpeedTicks: (first.ace.topSector - 1) * sectorTicks,
    ace: {
      ...first.ace,
      sectors: SECTORS_2,
      sectorTicks,
      carriers: {
        hulls,
        everySectors: 2,
        announcedTicks: seconds(11),
        inViewTicks: seconds(6),
        rowsPerSecond: { first: 12, top: 15 },
      },
    },
    medals: [850, 4500, 7000, 12_000],
  };
}

/** The same levels, and a longer dash that cuts planes. */
function aceTable3(): AceTable {
  const second = aceTable2();
  return {
    ...second,
    ace: {
      ...second.ace,
      dash: { grazesToCharge: 3, columnsPerSecond: 150, durationTicks: seconds(0.2) },
      cut: { points: 60, afterTicks: seconds(0.3) },
    },
    medals: [850, 4500, 12_000, 24_000],
  };
}

/** Versions count from 1. */
export function aceTable(version: number): AceTable {
  return [aceTable1, aceTable2, aceTable3][version - 1]();
}
