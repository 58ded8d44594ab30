import fc from 'fast-check';
import { COURSE_LIMITS } from '../../src/games/flappy-block/courses/course';
import { WALL_FIELDS } from '../../src/games/flappy-block/courses/wall-fields';
import * as edits from '../../src/games/flappy-block/editor/edits';
import { dragged } from '../../src/games/flappy-block/editor/handles';
import { PART_NAMES, stepPart, togglePart } from '../../src/games/flappy-block/editor/parts';
import { anyCourse } from './arbitrary-courses';

/** Within any field's limits, between whole numbers, and far outside. */
const anyNumber = fc.oneof(fc.integer({ min: -25, max: 35 }), fc.double({ min: -1000, max: 1000, noNaN: true }));
const anyPart = fc.constantFrom(...PART_NAMES);

const valueFor = ({ range }) => (range ? anyNumber : fc.boolean());
const anyChange = fc.record(Object.fromEntries(WALL_FIELDS.map((field) => [field.name, valueFor(field)])), {
  requiredKeys: [],
});

/** Every field drawn evenly from its whole range, which is the least compressible that a wall can be. */
export const anyBusyWall = fc
  .noBias(
    fc.record(
      Object.fromEntries(
        WALL_FIELDS.map(({ name, range }) => [
          name,
          range ? fc.integer({ min: range.least, max: range.most }) : fc.boolean(),
        ]),
      ),
    ),
  )
  .map(edits.withinLimits);

export const anyEdit: fc.Arbitrary<edits.Edit> = fc.oneof(
  fc.constantFrom(edits.addWall, edits.duplicateWall, edits.deleteWall),
  fc.integer({ min: -3, max: 15 }).map((index) => (state) => edits.selectWall(state, index)),
  anyChange.map((change) => (state) => edits.changeWall(state, change)),
  anyPart.map((part) => (state) => togglePart(state, part)),
  fc.tuple(anyPart, fc.constantFrom(1, -1)).map(
    ([part, way]) =>
      (state) =>
        stepPart(state, part, way),
  ),
  fc
    .string({ unit: 'binary', maxLength: COURSE_LIMITS.nameLength + 9 })
    .map((text) => (state) => edits.rename(state, text)),
  fc.tuple(fc.nat(), anyNumber, anyNumber).map(
    ([place, gap, spacing]) =>
      (state) =>
        edits.insertWall(state, place % (state.course.walls.length + 1), { gap, spacing }),
  ),
  fc.tuple(fc.constantFrom('wall', 'top', 'bottom', 'bone'), anyNumber, anyNumber).map(
    ([kind, columns, rows]) =>
      (state) =>
        edits.changeWall(state, dragged(edits.selectedWall(state), { index: state.selected, kind }, { columns, rows })),
  ),
);

export const anyEdits = fc.array(anyEdit, { maxLength: 40, size: 'max' });

export const anyEditedCourse = fc
  .tuple(anyCourse, anyEdits)
  .map(([course, list]) => list.reduce((state, edit) => edit(state), { course, selected: 0 }).course);
