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
  fc.integer({ min: -3, max: 15 }).map((index) => (draft) => edits.selectWall(draft, index)),
  anyChange.map((change) => (draft) => edits.changeWall(draft, change)),
  anyPart.map((part) => (draft) => togglePart(draft, part)),
  fc.tuple(anyPart, fc.constantFrom(1, -1)).map(
    ([part, way]) =>
      (draft) =>
        stepPart(draft, part, way),
  ),
  fc
    .string({ unit: 'binary', maxLength: COURSE_LIMITS.nameLength + 9 })
    .map((text) => (draft) => edits.rename(draft, text)),
  fc.tuple(fc.nat(), anyNumber, anyNumber).map(
    ([place, gap, spacing]) =>
      (draft) =>
        edits.insertWall(draft, place % (draft.course.walls.length + 1), { gap, spacing }),
  ),
  fc.tuple(fc.constantFrom('wall', 'top', 'bottom', 'bone'), anyNumber, anyNumber).map(
    ([kind, columns, rows]) =>
      (draft) =>
        edits.changeWall(draft, dragged(edits.selectedWall(draft), { index: draft.selected, kind }, { columns, rows })),
  ),
);

export const anyEdits = fc.array(anyEdit, { maxLength: 40, size: 'max' });

export const anyEditedCourse = fc
  .tuple(anyCourse, anyEdits)
  .map(([course, list]) => list.reduce((draft, edit) => edit(draft), { course, selected: 0 }).course);
