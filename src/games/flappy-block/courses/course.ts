import { cutToFit } from '../../../core/characters';

export interface Wall {
  /** The row of the gap's centre. */
  readonly gap: number;
  /** The gap's size in rows. */
  readonly height: number;
  /** Columns since the previous wall. */
  readonly spacing: number;
  /** Whether a black box floats before this wall. */
  readonly blackBox: boolean;
  /** The row of a bone before this wall. */
  readonly bone: number | null;
  // The machines. Each is absent where it isn't used, and never 0. Like rows, they count down: -2 is upward.
  /** The gap swings this many rows either side of its centre. The sign is its direction as the box passes. */
  readonly slide?: number;
  /** The strength and direction of a fan before this wall. */
  readonly fan?: number;
  /** The rows by which a jaw closes the gap on each beat, from above or, if negative, from below. */
  readonly press?: number;
}

export interface Course {
  readonly name: string;
  readonly walls: readonly Wall[];
}

export interface Range {
  readonly least: number;
  readonly most: number;
}

export const COURSE_LIMITS = {
  bytes: 1024 * 1024,
  walls: 2000,
  nameLength: 80,
  /** The rows between the ceiling and the floor. */
  row: { least: 1, most: 30 },
  height: { least: 3, most: 30 },
  spacing: { least: 10, most: 250 },
  slide: { least: -8, most: 8 },
  fan: { least: -4, most: 4 },
  press: { least: -20, most: 20 },
} as const;

export const WALL_DEFAULTS = { height: 9, spacing: 40, blackBox: false, bone: null } as const;

/** The gap's first row. A gap of even height has one more row above its centre than below. */
export function gapTop({ gap, height }: Pick<Wall, 'gap' | 'height'>): number {
  return gap - Math.floor(height / 2);
}

/** The centres at which a gap of this height lies wholly between the ceiling and the floor. */
export function gapRange(height: number): Range {
  const { row } = COURSE_LIMITS;
  const above = Math.floor(height / 2);
  return { least: row.least + above, most: row.most - (height - 1 - above) };
}

export function hasMachine({ slide, fan, press }: Wall): boolean {
  return Boolean(slide || fan || press);
}

export function boneCount(course?: Course): number {
  return course?.walls.filter(({ bone }) => bone !== null).length ?? 0;
}

export function isWithin(value: number, { least, most }: Range): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

/** One printable line, no longer than the limit. */
export function tidyName(text: string): string {
  const printable = text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();
  return cutToFit(printable, fitsAsCourseName).trim();
}

export function fitsAsCourseName(text: string): boolean {
  return text.length <= COURSE_LIMITS.nameLength;
}
