export const DIVER = 0;
export const WEAVER = 1;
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

/** Counted from 1. */
export function sectorNumberAt({ sectorTicks }: { readonly sectorTicks: number }, tick: number): number {
  return Math.floor(tick / sectorTicks) + 1;
}

/** After the last sector, the second half of the list comes round again. */
export function sectorOf({ sectors }: { readonly sectors: readonly Sector[] }, number: number): Sector {
  const half = sectors.length / 2;
  return sectors[number <= half ? number - 1 : half + ((number - 1) % half)];
}
