import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COURSE_LIMITS, gapTop } from '../../../../src/games/flappy-block/courses/course';
import { COURSES, courseLevel } from '../../../../src/games/flappy-block/courses/course-levels';
import { WALL_FIELDS } from '../../../../src/games/flappy-block/courses/wall-fields';
import {
  addWall,
  changeWall,
  deleteWall,
  duplicateWall,
  insertWall,
  rename,
  selectedWall,
  selectWall,
  withinLimits,
} from '../../../../src/games/flappy-block/editor/edits';
import { dragged } from '../../../../src/games/flappy-block/editor/handles';
import { applyEdit, redo, startHistory, undo } from '../../../../src/games/flappy-block/editor/history';
import { describeSelection, PART_NAMES, stepPart, togglePart } from '../../../../src/games/flappy-block/editor/parts';
import { anyCourse } from '../../../support/arbitrary-courses';
import { anyBusyWall, anyEdit, anyEdits } from '../../../support/arbitrary-edits';

const stateOf = (...walls) => ({ course: { name: 'Dock', walls: walls.map(withinLimits) }, selected: 0 });
const gaps = ({ course }) => course.walls.map(({ gap }) => gap);

test('any edits leave a valid course, with one of its walls selected', () => {
  fc.assert(
    fc.property(anyCourse, anyEdits, (course, edits) => {
      let state = { course, selected: 0 };
      for (const edit of edits) {
        state = edit(state);
        const { id, content } = courseLevel(state.course);
        expect(COURSES.resolve(id, content).content).toStrictEqual(state.course);
        expect(state.course.name).not.toBe('');
        expect(selectedWall(state)).toBeDefined();
      }
    }),
  );
});

test('the editor offers every field of a wall', () => {
  expect(PART_NAMES.toSorted()).toEqual(WALL_FIELDS.map(({ name }) => name).sort());
});

describe('a value stops at its limit', () => {
  test.each(WALL_FIELDS.filter(({ range }) => range))('$name', ({ name, range }) => {
    const start = stateOf({ gap: 16, height: 3, bone: 9, slide: 1, fan: 1, press: 1 });
    const ends = [1, -1].map((way) => {
      let state = start;
      for (let press = 0; press < 200; press++) state = stepPart(state, name, way);
      expect(stepPart(state, name, way)).toBe(state);
      return selectedWall(state)[name];
    });
    // A gap of three rows reaches a row either side of its centre.
    const inset = name === 'gap' ? 1 : 0;
    expect(ends.sort((a, b) => a - b)).toEqual([range.least + inset, range.most - inset]);
  });

  test('a gap that grows against the ceiling moves down', () => {
    const wall = selectedWall(changeWall(stateOf({ gap: 5, height: 9 }), { height: 15 }));
    expect([gapTop(wall), wall.height]).toEqual([1, 15]);
  });

  test('a course keeps its last wall and its name, and takes no more walls than a file may hold', () => {
    const one = stateOf({ gap: 16 });
    expect(deleteWall(one)).toBe(one);
    expect(rename(one, ' \n')).toBe(one);
    const full = stateOf(...Array(COURSE_LIMITS.walls).fill({ gap: 16 }));
    for (const edit of [addWall, duplicateWall, (state) => insertWall(state, 5, { gap: 9, spacing: 20 })]) {
      expect(edit(full)).toBe(full);
    }
  });
});

test('a duplicate has everything, and an added wall only the gap', () => {
  const state = stateOf({ gap: 12, height: 7, spacing: 30, bone: 4, blackBox: true, fan: 2 });
  expect(selectedWall(duplicateWall(state))).toEqual(selectedWall(state));
  expect(selectedWall(addWall(state))).toEqual({ gap: 12, height: 7, spacing: 30, blackBox: false, bone: null });
  expect([addWall(state).selected, duplicateWall(state).selected]).toEqual([1, 1]);
});

test('a wall put between two leaves the later one where it stood', () => {
  const { course, selected } = insertWall(stateOf({ gap: 10 }, { gap: 20, spacing: 60 }), 1, { gap: 15, spacing: 25 });
  expect(course.walls.flatMap(({ gap, spacing }) => [gap, spacing])).toEqual([10, 40, 15, 25, 20, 35]);
  expect(selected).toBe(1);
});

test('dragging one edge of a gap never moves the other', () => {
  fc.assert(
    fc.property(anyBusyWall, fc.integer({ min: -40, max: 40 }), (wall, rows) => {
      const after = (kind) => withinLimits({ ...wall, ...dragged(wall, { index: 0, kind }, { columns: 0, rows }) });
      expect(gapTop(after('bottom'))).toBe(gapTop(wall));
      expect(gapTop(after('top')) + after('top').height).toBe(gapTop(wall) + wall.height);
    }),
  );
});

test('a selected wall is described in words', () => {
  const state = ['bone', 'blackBox', 'slide', 'fan', 'press'].reduce(togglePart, addWall(stateOf({ gap: 12 })));
  expect(describeSelection(state)).toBe(
    'Wall 2 of 2: gap at row 12, 9 rows tall, 40 columns apart, bone at row 12, black box, slides down 4, ' +
      'fan blows up 2, press closes 3 from above',
  );
});

describe('the history', () => {
  test('undoes and redoes any edits as a list of the courses does', () => {
    const anySteps = fc.array(fc.oneof({ arbitrary: anyEdit, weight: 2 }, fc.constantFrom(undo, redo)), {
      maxLength: 60,
      size: 'max',
    });
    fc.assert(
      fc.property(anyCourse, anySteps, (course, steps) => {
        let history = startHistory({ course, selected: 0 });
        let [courses, place] = [[structuredClone(course)], 0];
        for (const step of steps) {
          const before = history.state.course;
          history = step === undo || step === redo ? step(history) : applyEdit(history, step);
          if (step === undo) place = Math.max(0, place - 1);
          else if (step === redo) place = Math.min(courses.length - 1, place + 1);
          else if (history.state.course !== before)
            courses = [...courses.slice(0, ++place), structuredClone(history.state.course)];
          expect(history.state.course).toEqual(courses[place]);
        }
        while (history.past) history = undo(history);
        expect(history.state.course).toBe(course);
      }),
    );
  });

  test('makes one step of a gesture, none of a selection, and goes back to the wall that was changed', () => {
    const drag = {};
    let history = applyEdit(startHistory(stateOf({ gap: 10 }, { gap: 10 })), (state) => selectWall(state, 1));
    for (const gap of [11, 12, 13]) history = applyEdit(history, (state) => changeWall(state, { gap }), drag);
    history = applyEdit(history, (state) => selectWall(state, 0));
    expect(gaps(history.state)).toEqual([10, 13]);
    expect(undo(history)).toMatchObject({ past: null, state: { selected: 1 } });
    expect(gaps(undo(history).state)).toEqual([10, 10]);
  });
});
