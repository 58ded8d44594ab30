import { ACE } from './rules';

const DIVER = 0;
const WEAVER = 1;
const WALL = 2;

/** A plane of a formation: its type, its columns right of the leader, and its rows behind. */
type Member = readonly [type: number, across: number, behind: number];
export type Formation = readonly Member[];

const line = (type: number, count: number, across: number, behind: number): Formation =>
  Array.from({ length: count }, (_, place) => [type, place * across, place * behind]);

const vee = (lead: number, wing: number, across: number, behind: number): Formation => [
  [lead, 0, 0],
  [wing, -across, behind],
  [wing, across, behind],
];

const BARRAGE = line(WALL, 3, 52, 0);
const GATE = line(WALL, 2, 46, 0);
const STEPS = line(WALL, 3, 38, 5);
const HAWKS = vee(DIVER, DIVER, 26, 4);
const RAIN = line(DIVER, 5, 27, 3);
const DANCERS = line(WEAVER, 3, 54, 0);
const RIBBON = line(WEAVER, 3, 34, 7);
const ESCORT = vee(WALL, DIVER, 36, 6);
const FLANKS = vee(DIVER, WEAVER, 44, 4);

export interface Sector {
  readonly name: string;
  readonly formations: readonly Formation[];
}

const SECTORS: readonly Sector[] = [
  { name: 'Freight Lanes', formations: [GATE, BARRAGE, STEPS] },
  { name: 'Hawk Ridge', formations: [HAWKS, RAIN, ESCORT] },
  { name: 'The Ballroom', formations: [DANCERS, RIBBON, GATE] },
  { name: 'Convoy', formations: [ESCORT, STEPS, BARRAGE, HAWKS] },
  { name: 'Hailstorm', formations: [RAIN, HAWKS, FLANKS] },
  { name: 'Crosswinds', formations: [RIBBON, FLANKS, DANCERS, STEPS] },
  { name: 'The Anvil', formations: [BARRAGE, RAIN, ESCORT, RIBBON, FLANKS] },
  { name: 'Thin Air', formations: [GATE, STEPS, HAWKS, RAIN, DANCERS, RIBBON, ESCORT, FLANKS] },
];

/** Counted from 1. */
export function sectorNumberAt(tick: number): number {
  return Math.floor(tick / ACE.sectorTicks) + 1;
}

/** After the last sector, the second half of the list comes round again. */
export function sectorOf(number: number): Sector {
  const half = SECTORS.length / 2;
  return SECTORS[number <= half ? number - 1 : half + ((number - 1) % half)];
}
