import { contentId } from '../../../core/hash';
import { COURSE_LIMITS, type Course, gapRange, isWithin, type Range, WALL_DEFAULTS, type Wall } from './course';

/** One thing that a course says about each wall. Files, links, storage and ids all go by the list of these. */
export interface WallField {
  readonly name: keyof Wall;
  /** Its column in a course file. */
  readonly heading: string;
  /** Without one, it is a yes or a no. */
  readonly range?: Range;
  /** What a wall has if it doesn't say. Without one, the wall goes without the field. */
  readonly fallback?: number | boolean | null;
}

/** A new field goes last and has no fallback, so that older courses keep their ids and their links. */
export const WALL_FIELDS: readonly WallField[] = [
  { name: 'gap', heading: 'gap', range: COURSE_LIMITS.row },
  { name: 'height', heading: 'height', range: COURSE_LIMITS.height, fallback: WALL_DEFAULTS.height },
  { name: 'spacing', heading: 'spacing', range: COURSE_LIMITS.spacing, fallback: WALL_DEFAULTS.spacing },
  { name: 'blackBox', heading: 'black_box', fallback: WALL_DEFAULTS.blackBox },
  { name: 'bone', heading: 'bone', range: COURSE_LIMITS.row, fallback: WALL_DEFAULTS.bone },
  { name: 'slide', heading: 'slide', range: COURSE_LIMITS.slide },
  { name: 'fan', heading: 'fan', range: COURSE_LIMITS.fan },
  { name: 'press', heading: 'press', range: COURSE_LIMITS.press },
];

/** The first release had this many fields, and always wrote them all. */
export const FIRST_FIELD_COUNT = 5;

/** Makes a wall from a value for each field, or undefined for none. Null if they make no valid wall. */
export function wallFrom(valueFor: (field: WallField, index: number) => unknown, fields = WALL_FIELDS): Wall | null {
  const values: Record<string, unknown> = {};
  for (const [index, field] of fields.entries()) {
    const value = valueFor(field, index) ?? field.fallback;
    if (value !== field.fallback && !isValidValue(field, value)) return null;
    // A machine set to 0 does nothing, so the wall is the same as one without it.
    if (value !== undefined && value !== 0) values[field.name] = value;
  }
  const wall = values as unknown as Wall;
  return isWithin(wall.gap, gapRange(wall.height)) ? wall : null;
}

/** A wall's values in the order of the fields, up to the last one that it uses. */
export function valuesOf(wall: Wall, fields = WALL_FIELDS): Wall[keyof Wall][] {
  const values = fields.map(({ name }) => wall[name]);
  return values.slice(0, values.findLastIndex((value) => value !== undefined) + 1);
}

/** The first release's fields, and each later one that some wall uses. */
export function fieldsUsedBy({ walls }: Course): WallField[] {
  const isUsed = ({ name }: WallField): boolean => walls.some((wall) => wall[name] !== undefined);
  return WALL_FIELDS.filter((field, index) => index < FIRST_FIELD_COUNT || isUsed(field));
}

/** Courses with the same walls are the same course, whatever they are called. */
export function courseId({ walls }: Course, fields = WALL_FIELDS): string {
  return contentId(walls.map((wall) => valuesOf(wall, fields)).join(';'));
}

function isValidValue({ range }: WallField, value: unknown): boolean {
  return range ? typeof value === 'number' && isWithin(value, range) : typeof value === 'boolean';
}
