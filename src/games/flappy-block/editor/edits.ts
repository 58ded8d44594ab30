// Every change that the editor can make. Each takes a state and gives a valid one: a value stops at its limit.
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
export interface EditState {
  readonly course: Course;
  readonly selected: number;
}

export type Edit = (state: EditState) => EditState;

/** New values for some of a wall's fields. Null takes a bone or a machine away. */
export type WallChange = { readonly [Name in keyof Wall]?: number | boolean | null };

export function selectedWall({ course, selected }: EditState): Wall {
  return course.walls[selected];
}

export function selectWall(state: EditState, index: number): EditState {
  return { ...state, selected: clamp(index, 0, state.course.walls.length - 1) };
}

/** A course always has a name, so an empty one changes nothing. */
export function rename(state: EditState, text: string): EditState {
  const name = tidyName(text);
  return name === '' || name === state.course.name ? state : { ...state, course: { ...state.course, name } };
}

export function changeWall(state: EditState, change: WallChange): EditState {
  const before = selectedWall(state);
  const after = withinLimits({ ...before, ...change });
  const isSame = WALL_FIELDS.every(({ name }) => before[name] === after[name]);
  return isSame ? state : spliceWalls(state, state.selected, 1, after);
}

/** A plain wall after the selected one, with the same gap. */
export function addWall(state: EditState): EditState {
  const { gap, height, spacing } = selectedWall(state);
  return spliceWalls(state, state.selected + 1, 0, withinLimits({ gap, height, spacing }));
}

export function duplicateWall(state: EditState): EditState {
  return spliceWalls(state, state.selected + 1, 0, selectedWall(state));
}

/** A plain wall that becomes number `index`. The walls after it stay where they are, as far as the limits allow. */
export function insertWall(state: EditState, index: number, position: Pick<Wall, 'gap' | 'spacing'>): EditState {
  const { walls } = state.course;
  const wall = withinLimits({ ...position, height: selectedWall(state).height });
  const next = walls.at(index);
  if (!next) return spliceWalls(state, walls.length, 0, wall);
  return spliceWalls(state, index, 1, wall, withinLimits({ ...next, spacing: next.spacing - wall.spacing }));
}

/** The walls after it close up. */
export function deleteWall(state: EditState): EditState {
  return spliceWalls(state, state.selected, 1);
}

/** Puts other walls in place of them all. */
export function replaceWalls({ course }: EditState, walls: readonly Wall[]): EditState {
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
function spliceWalls(state: EditState, start: number, removed: number, ...added: Wall[]): EditState {
  const walls = state.course.walls.toSpliced(start, removed, ...added);
  if (walls.length === 0 || walls.length > COURSE_LIMITS.walls) return state;
  return selectWall({ ...state, course: { ...state.course, walls } }, start);
}
