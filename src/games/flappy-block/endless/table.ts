import { seconds } from '../../../core/units';
import type { MedalValues } from '../../../runs/setup/ruleset';
import type { FactoryTable } from '../tables';

export type Machine = 'slide' | 'fan' | 'press';

/** A figure that goes from `first` to `last` over the first so many walls, and then stays. */
export type Ramp = readonly [first: number, last: number, walls: number];

/** The figures of Escape's endless level, beyond those of the factory. */
export interface EndlessTable {
  /** A bay is a stretch of walls that have the same machines. */
  readonly wallsPerBay: number;
  readonly firstBays: readonly (readonly Machine[])[];
  /** The seed picks one of these for each later bay. */
  readonly laterBays: readonly (readonly Machine[])[];
  /** The rows that stay open in a gap, even when its press is shut. */
  readonly openRows: Ramp;
  /** How far an opening may be from the last. */
  readonly shiftRows: Ramp;
  /** How much less far that is for each step of a fan that blows the other way. */
  readonly rowsPerFanStep: number;
  /** Each machine's greatest strength, as in a course. */
  readonly strengths: Readonly<Record<Machine, Ramp>>;
  /**
   * How far a gap may slide after an upward fan. The box may have to jump inside such a gap, and one that slid
   * further would close on that jump.
   */
  readonly mostSlideOverUpwardFan: number;
  /** A bone lies `strayRows` off the straight way between two openings. */
  readonly bones: { readonly everyWalls: number; readonly strayRows: Ramp; readonly perCharge: number };
  readonly startCharges: number;
  /** The top speed is lower than Classic's, since a machine takes longer to read than a gap. It comes sooner. */
  readonly speed: Pick<FactoryTable['walls'], 'columnsPerSecond' | 'topSpeedTicks'>;
  /** In walls. */
  readonly medals: MedalValues;
}

export const ENDLESS_1: EndlessTable = {
  wallsPerBay: 4,
  firstBays: [[], ['slide'], ['fan'], ['press'], ['slide', 'fan'], ['slide', 'press'], ['fan', 'press']],
  laterBays: [
    ['slide', 'fan'],
    ['slide', 'press'],
    ['fan', 'press'],
    ['slide', 'fan', 'press'],
  ],
  openRows: [11, 9, 14],
  shiftRows: [5, 7, 30],
  rowsPerFanStep: 2,
  strengths: { slide: [3, 5, 60], fan: [2, 3, 40], press: [5, 7, 60] },
  mostSlideOverUpwardFan: 3,
  bones: { everyWalls: 3, strayRows: [3, 4, 20], perCharge: 4 },
  startCharges: 1,
  speed: { columnsPerSecond: { first: 18, top: 30 }, topSpeedTicks: seconds(100) },
  medals: [12, 28, 75, 175],
};
