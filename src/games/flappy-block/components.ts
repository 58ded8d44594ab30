import type { SharedComponents } from '../../components/components';
import type { Query } from '../../components/queries';
import type { Columns } from '../../components/world/columns';
import type { World } from '../../components/world/world';
import type { Course } from './courses/course';
import type { EndlessTable } from './endless/table';
import type { FactoryTable } from './tables';

export function createComponents({ number }: Columns) {
  return {
    // The level
    /** Moves left at the level's pace. */
    Carried: {},
    /** Scores a point once the player is past it. */
    Milestone: { passed: number() },
    /** Hidden during Magic time. */
    Vanishing: {},
    BlackBox: {},
    Bone: {},

    // The machines. Their figures are signed: down is positive.
    /** Swings so many rows up and down. */
    Slider: { rows: number() },
    /** A jaw that travels so many rows on each beat. */
    Press: { rows: number() },
    /** Carries the player this far a tick, anywhere above or below it. */
    Fan: { push: number('rows/tick') },
    /** `ticksLeft` counts down through a warning, a lunge and the return. It is 0 while the claw only follows. */
    Claw: { ticksLeft: number('ticks'), wallsPassed: number() },

    // The player
    Reversal: { ticksLeft: number('ticks'), durationTicks: number('ticks'), floatTicks: number('ticks') },
    Magic: {
      charges: number(),
      spent: number(),
      ticksLeft: number('ticks'),
      durationTicks: number('ticks'),
      warningTicks: number('ticks'),
      clearTicks: number('ticks'),
      rechargeTicks: number('ticks'),
    },
    /** Each `perCharge` bones earn a charge of Magic time. At 0 they earn none. */
    Bones: { collected: number(), perCharge: number() },

    // The spawner
    /** Raises the pace from `first` to `top`. */
    SpeedUp: { first: number('columns/tick'), top: number('columns/tick'), rampTicks: number('ticks') },
    /** The middle of the newest wall's gap, from which the next one is measured. */
    LastGap: { row: number() },
  };
}

type Components = ReturnType<typeof createComponents>;

export function createQueries(all: Query, has: SharedComponents & Components) {
  return {
    carried: all(has.Carried),
    walls: all(has.Milestone),
    /** In the pilot's plans, a wall that it hasn't seen yet is no hazard. */
    solidWalls: all(has.Milestone, has.Hazard),
    vanishing: all(has.Vanishing),
    blackBoxes: all(has.BlackBox),
    bones: all(has.Bone),
    sliders: all(has.Slider),
    /** The pilot's plans have no Collider on what it hasn't seen. */
    presses: all(has.Press, has.Collider),
    fans: all(has.Fan, has.Collider),
    claws: all(has.Claw),
    reversible: all(has.Reversal, has.Gravity),
    withMagic: all(has.Magic),
    speedingUp: all(has.SpeedUp, has.Pace),
  };
}

type FactoryEvent =
  | 'passed'
  | 'bone'
  | 'reversed'
  | 'righted'
  | 'magic'
  | 'magic-ending'
  | 'magic-over'
  | 'charged'
  | 'slid'
  | 'stamped'
  | 'blown'
  | 'whistled'
  | 'claw-aimed'
  | 'claw-lunged';

/** What lays out the walls: the course if there is one, and otherwise the seed. A room's number is for its scenery. */
export interface LevelSource {
  readonly seed: number;
  readonly course?: Course;
  /** With it, the seed lays machines and bones too. */
  readonly endless?: EndlessTable;
  readonly room?: number;
  readonly hasClaw?: boolean;
}

export type FactoryWorld = World<
  Components,
  ReturnType<typeof createQueries>,
  FactoryTable & LevelSource,
  FactoryEvent
>;
