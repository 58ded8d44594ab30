import type { Rules, System, World } from '../components/world';
import type { Course } from '../courses/course';
import type { ModeName } from './catalog';

/** Everything but the inputs that decides a run. */
export interface Setup extends ModeName {
  /** The version of the mode's rules. */
  readonly rules: number;
  /** 0 when a course or a room lays out the level. */
  readonly seed: number;
  readonly course?: Course;
  /** The number of the built-in room that `course` is. */
  readonly room?: number;
}

/** Text on the board that isn't an entity: titles, score lines, countdowns. */
export interface Caption {
  readonly text: string;
  readonly row: number;
  readonly align: 'left' | 'centre' | 'right';
}

/** One version of one way to play a game. */
export interface Mode extends ModeName {
  readonly version: number;
  /** Run in this order, once a tick. */
  readonly systems: Readonly<Record<string, System>>;
  /** How long the pilot must last to have met all that the mode can do, unless it wins first. */
  readonly provingTicks: number;
  rules(setup: Setup): Rules;
  /** Makes the player, the stage and the opening of the level. */
  populate(world: World, setup: Setup): void;
  captions(world: World, setup: Setup, record: number | null): Caption[];
  /** One bit for each star earned, in modes that have them. */
  stars?(world: World, setup: Setup): number;
}
