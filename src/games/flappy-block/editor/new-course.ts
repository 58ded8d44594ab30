import { Random } from '../../../core/random';
import type { Setup } from '../../../runs/setup/mode';
import type { Course } from '../courses/course';
import { endlessWall } from '../endless/walls';
import { seededCourse, startGapOf } from '../seeded-walls';
import type { FactoryTable } from '../tables';
import { withinLimits } from './edits';
import { rulesetOf } from './ruleset';

/** About a minute of play, which its author can hope to finish. */
const SEEDED_WALLS = 30;

const MOODS = [
  'Rusty',
  'Windy',
  'Crooked',
  'Midnight',
  'Steaming',
  'Rattling',
  'Sooty',
  'Forgotten',
  'Humming',
  'Leaky',
];
const PLACES = [
  'boiler room',
  'loading dock',
  'chute',
  'attic',
  'conveyor',
  'cellar',
  'paint shop',
  'mail room',
  'yard',
];

/** A name that no course in `taken` has, so that a new user can share before naming anything. */
export function freshName(seed: number, taken: readonly string[]): string {
  const random = new Random(seed, 'course name');
  const name = `${random.pick(MOODS)} ${random.pick(PLACES)}`;
  let numbered = name;
  for (let number = 2; taken.includes(numbered); number++) numbered = `${name} ${number}`;
  return numbered;
}

/** The smallest course: one wall, straight ahead. */
export function blankCourse(table: FactoryTable, name: string): Course {
  return { name, walls: [withinLimits({ gap: startGapOf(table) })] };
}

/** The walls of a course or a room, or the first of a seed's. */
export function courseOfSetup(setup: Setup): Course {
  const { table } = rulesetOf(setup).configure(setup.level);
  if (table.course) return table.course;
  const { endless } = table;
  const { name, walls } = seededCourse(table, table.seed, endless && ((...where) => endlessWall(endless, ...where)));
  return { name, walls: walls.slice(0, SEEDED_WALLS) };
}
