import { perSecond, ramp } from '../../core/units';
import type { Rising } from './tables';

export const DIVER = 0;
export const WEAVER = 1;
const WALL = 2;

/** A plane of a formation: its type, its columns right of the leader, and its rows behind. -1 swings a weaver the other way. */
type Member = readonly [type: number, across: number, behind: number, swing?: -1];
export type Formation = readonly Member[];

const line = (type: number, count: number, across: number, behind: number): Formation =>
  Array.from({ length: count }, (_, index) => [type, index * across, index * behind]);

const vee = (lead: number, wing: number, across: number, behind: number): Formation => [
  [lead, 0, 0],
  [wing, -across, behind],
  [wing, across, behind],
];

/** The second formation flies beside the first, so many columns to the right and rows behind. */
const joined = (first: Formation, second: Formation, right: number, back: number): Formation => [
  ...first,
  ...second.map(([type, across, behind]): Member => [type, across + right, behind + back]),
];

const BARRAGE = line(WALL, 3, 53, 0);
const GATE = joined(line(WALL, 2, 50, 0), line(DIVER, 1, 0, 0), 105, 0);
const STEPS = line(WALL, 3, 53, 3);
const HAWKS = joined(vee(DIVER, DIVER, 14, 3), vee(DIVER, DIVER, 14, 3), 80, 0);
const RAIN = line(DIVER, 5, 32, 1);
const DANCERS = line(WEAVER, 3, 53, 0);
const RIBBON = line(WEAVER, 3, 53, 4);
const ESCORT = joined(vee(WALL, DIVER, 22, 2), line(WALL, 1, 0, 0), 80, 0);
const FLANKS = joined(vee(DIVER, DIVER, 14, 3), line(WEAVER, 2, 52, 0), 54, 0);

export interface Sector {
  readonly name: string;
  readonly formations: readonly Formation[];
  /** A formation that flies in no other sector. It opens this one, and may come again. */
  readonly own?: Formation;
}

export const SECTORS_1: readonly Sector[] = [
  { name: 'Freight Lanes', formations: [GATE, BARRAGE, STEPS] },
  { name: 'Hawk Ridge', formations: [HAWKS, RAIN, ESCORT] },
  { name: 'The Ballroom', formations: [DANCERS, RIBBON, GATE] },
  { name: 'Convoy', formations: [ESCORT, STEPS, BARRAGE, HAWKS] },
  { name: 'Hailstorm', formations: [RAIN, HAWKS, FLANKS] },
  { name: 'Crosswinds', formations: [RIBBON, FLANKS, DANCERS, STEPS] },
  { name: 'The Anvil', formations: [BARRAGE, RAIN, ESCORT, RIBBON, FLANKS] },
  { name: 'Thin Air', formations: [GATE, STEPS, HAWKS, RAIN, DANCERS, RIBBON, ESCORT, FLANKS] },
];

const LANES = joined(joined(line(WALL, 2, 0, 9), line(WALL, 2, 0, 9), 53, 0), line(WALL, 2, 0, 9), 106, 0);
const RIDGE = joined(joined(vee(DIVER, DIVER, 12, 2), line(DIVER, 2, 48, 0), -24, 4), line(DIVER, 2, 14, 0), 73, 2);
const WALTZ: Formation = [
  [WEAVER, 0, 0],
  [WEAVER, 36, 0, -1],
  [WEAVER, 98, 3],
];
const COLUMN = joined(joined(line(WALL, 3, 0, 9), line(DIVER, 2, 44, 0), -22, 9), line(WALL, 2, 0, 9), 80, 4);
const HAIL = joined(line(DIVER, 4, 40, 1), line(DIVER, 4, 40, 1), 20, 11);
const SHEAR: Formation = [
  [WEAVER, 0, 0],
  [WEAVER, 26, 7, -1],
  [WEAVER, 80, 3],
  [WEAVER, 106, 10, -1],
];
const HAMMER = joined(vee(WALL, WALL, 15, 8), vee(DIVER, DIVER, 7, 4), 80, 2);
const NEEDLES = joined(line(DIVER, 3, 53, 0), line(DIVER, 3, 53, 0), 27, 0);

export const SECTORS_2: readonly Sector[] = [LANES, RIDGE, WALTZ, COLUMN, HAIL, SHEAR, HAMMER, NEEDLES].map(
  (own, index) => ({ ...SECTORS_1[index], own }),
);

interface SectorTimes {
  readonly sectorTicks: number;
  readonly topSector: number;
}

/** A figure as it stands in the sector of a tick. */
export function bySector(times: SectorTimes, tick: number, { first, top }: Rising): number {
  return ramp(first, top, sectorNumberAt(times, tick) - 1, times.topSector - 1);
}

/** The same for rows a second, as a fixed-point distance a tick. */
export function speedBySector(times: SectorTimes, tick: number, { first, top }: Rising): number {
  return bySector(times, tick, { first: perSecond(first), top: perSecond(top) });
}

/** Counted from 1. */
export function sectorNumberAt({ sectorTicks }: SectorTimes, tick: number): number {
  return Math.floor(tick / sectorTicks) + 1;
}

/** After the last sector, the second half of the list comes round again. */
export function sectorOf({ sectors }: { readonly sectors: readonly Sector[] }, number: number): Sector {
  const half = sectors.length / 2;
  return sectors[number <= half ? number - 1 : half + ((number - 1) % half)];
}
