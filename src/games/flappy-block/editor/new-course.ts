import { Random } from '../../../core/random';
import type { Course } from '../courses/course';
import { startGapOf } from '../seeded-walls';
import type { FactoryTable } from '../tables';
import { withinLimits } from './edits';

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

/** The least that a course can be: one wall, straight ahead. */
export function blankCourse(table: FactoryTable, name: string): Course {
  return { name, walls: [withinLimits({ gap: startGapOf(table) })] };
}
