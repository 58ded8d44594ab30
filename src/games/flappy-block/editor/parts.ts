import { counted } from '../../../core/format';
import type { Wall } from '../courses/course';
import { changeWall, type EditState, selectedWall } from './edits';

/** One of a wall's fields, as the editor offers it. */
interface WallPart {
  readonly label: string;
  /** What the up and the down arrow do to it. A part without them is only there or not. */
  readonly steps?: { readonly up: string; readonly down: string; readonly upBy: number };
  /** Its value when it is added. A part without one is always there. */
  firstValue?(wall: Wall): number | boolean;
  describe(value: number): string;
}

export type PartName = keyof Wall;

const UP_OR_DOWN = { up: 'Up', down: 'Down', upBy: -1 };

/** A new field of a wall doesn't compile until it is here. */
export const PARTS: Readonly<Record<PartName, WallPart>> = {
  gap: { label: 'Gap', steps: UP_OR_DOWN, describe: (row) => `gap at row ${row}` },
  height: {
    label: 'Size',
    steps: { up: 'Wider', down: 'Narrower', upBy: 1 },
    describe: (rows) => `${counted(rows, 'row')} tall`,
  },
  spacing: {
    label: 'Distance',
    steps: { up: 'Further', down: 'Nearer', upBy: 2 },
    describe: (columns) => `${counted(columns, 'column')} apart`,
  },
  bone: { label: 'Bone', steps: UP_OR_DOWN, firstValue: ({ gap }) => gap, describe: (row) => `bone at row ${row}` },
  blackBox: { label: 'Black box', firstValue: () => true, describe: () => 'black box' },
  slide: {
    label: 'Slide',
    steps: UP_OR_DOWN,
    firstValue: () => 4,
    describe: (rows) => `slides ${rows < 0 ? 'up' : 'down'} ${Math.abs(rows)}`,
  },
  fan: {
    label: 'Fan',
    steps: UP_OR_DOWN,
    firstValue: () => -2,
    describe: (force) => `fan blows ${force < 0 ? 'up' : 'down'} ${Math.abs(force)}`,
  },
  press: {
    label: 'Press',
    steps: UP_OR_DOWN,
    firstValue: ({ height }) => Math.ceil(height / 3),
    describe: (rows) => `press closes ${Math.abs(rows)} from ${rows < 0 ? 'below' : 'above'}`,
  },
};

export const PART_NAMES = Object.keys(PARTS) as readonly PartName[];

export function hasPart(wall: Wall, name: PartName): boolean {
  return Boolean(wall[name]);
}

/** Adds a bone, a black box or a machine to the selected wall, or takes it away. */
export function togglePart(state: EditState, name: PartName): EditState {
  const wall = selectedWall(state);
  const first = PARTS[name].firstValue?.(wall);
  return first === undefined ? state : changeWall(state, { [name]: hasPart(wall, name) ? null : first });
}

/** One press of the up arrow (1) or the down arrow (-1). A machine steps over 0, which would take it away. */
export function stepPart(state: EditState, name: PartName, direction: 1 | -1): EditState {
  const value = selectedWall(state)[name];
  const { steps } = PARTS[name];
  if (!steps || typeof value !== 'number') return state;
  const step = steps.upBy * direction;
  return changeWall(state, { [name]: value + step || step });
}

/** Such as "Wall 2 of 9: gap at row 12, 9 rows tall, 40 columns apart, black box". */
export function describeSelection(state: EditState): string {
  const wall = selectedWall(state);
  const parts = PART_NAMES.filter((name) => hasPart(wall, name)).map((name) =>
    PARTS[name].describe(Number(wall[name])),
  );
  return `Wall ${state.selected + 1} of ${state.course.walls.length}: ${parts.join(', ')}`;
}

/** The parts of a wall that the arrows can change. */
export function adjustableParts(wall: Wall): PartName[] {
  return PART_NAMES.filter((name) => PARTS[name].steps && hasPart(wall, name));
}
