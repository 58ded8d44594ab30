// Every change that the editor can make. Each takes a draft and gives a valid one: a value stops at its limit.
// An edit that changes nothing gives back the same course object, which keeps it out of the history.
import { clamp } from '../../../core/units';
import {
  COURSE_LIMITS,
  type Course,
  gapRange,
  type Range,
  tidyName,
  WALL_DEFAULTS,
  type Wall,
} from '../courses/course';
import { WALL_FIELDS, wallFrom } from '../courses/wall-fields';

/** A course being edited, and the index of the wall that edits apply to. */
export interface Draft {
  readonly course: Course;
  readonly selected: number;
}

export type Edit = (draft: Draft) => Draft;

/** New values for some of a wall's fields. Null takes a bone or a machine away. */
export type WallChange = { readonly [Name in keyof Wall]?: number | boolean | null };

export function selectedWall({ course, selected }: Draft): Wall {
  return course.walls[selected];
}

export function selectWall(draft: Draft, index: number): Draft {
  return { ...draft, selected: clamp(index, 0, draft.course.walls.length - 1) };
}

/** A course always has a name, so an empty one changes nothing. */
export function rename(draft: Draft, text: string): Draft {
  const name = tidyName(text);
  return name === '' || name === draft.course.name ? draft : { ...draft, course: { ...draft.course, name } };
}

export function changeWall(draft: Draft, change: WallChange): Draft {
  const before = selectedWall(draft);
  const after = withinLimits({ ...before, ...change });
  const isSame = WALL_FIELDS.every(({ name }) => before[name] === after[name]);
  return isSame ? draft : spliceWalls(draft, draft.selected, 1, after);
}

/** A plain wall after the selected one, with the same gap. */
export function addWall(draft: Draft): Draft {
  const { gap, height, spacing } = selectedWall(draft);
  return spliceWalls(draft, draft.selected + 1, 0, withinLimits({ gap, height, spacing }));
}

export function duplicateWall(draft: Draft): Draft {
  return spliceWalls(draft, draft.selected + 1, 0, selectedWall(draft));
}

/** A plain wall that becomes number `index`. The walls after it stay where they are, as far as the limits allow. */
export function insertWall(draft: Draft, index: number, place: Pick<Wall, 'gap' | 'spacing'>): Draft {
  const { walls } = draft.course;
  const wall = withinLimits({ ...place, height: selectedWall(draft).height });
  const next = walls.at(index);
  if (!next) return spliceWalls(draft, walls.length, 0, wall);
  return spliceWalls(draft, index, 1, wall, withinLimits({ ...next, spacing: next.spacing - wall.spacing }));
}

/** The walls after it close up. */
export function deleteWall(draft: Draft): Draft {
  return spliceWalls(draft, draft.selected, 1);
}

/** Puts other walls in place of them all. */
export function replaceWalls({ course }: Draft, walls: readonly Wall[]): Draft {
  return { course: { ...course, walls }, selected: 0 };
}

/** The valid wall that is nearest to these values. A gap that no longer fits moves away from the ceiling or floor. */
export function withinLimits(values: WallChange): Wall {
  const height = nearestIn(COURSE_LIMITS.height, Number(values.height ?? WALL_DEFAULTS.height));
  const wall = wallFrom(({ name, range }) => {
    const value = values[name];
    return range && typeof value === 'number' ? nearestIn(name === 'gap' ? gapRange(height) : range, value) : value;
  });
  if (!wall) throw new Error(`No wall can be made of ${JSON.stringify(values)}.`);
  return wall;
}

function nearestIn({ least, most }: Range, value: number): number {
  return clamp(Math.round(value), least, most);
}

/** Selects the wall at `start`. It does nothing if that would leave no wall, or too many. */
function spliceWalls(draft: Draft, start: number, removed: number, ...added: Wall[]): Draft {
  const walls = draft.course.walls.toSpliced(start, removed, ...added);
  if (walls.length === 0 || walls.length > COURSE_LIMITS.walls) return draft;
  return selectWall({ ...draft, course: { ...draft.course, walls } }, start);
}
