import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readCourseText } from '../../../../src/games/flappy-block/courses/read-course';
import { writeCourse } from '../../../../src/games/flappy-block/courses/write-course';
import { anyCourse } from '../../../support/arbitrary-courses';

test('a course is written as a title, a header and a line a wall', () => {
  const walls = [{ gap: 16, height: 10, spacing: 44, blackBox: true, bone: null }];
  expect(writeCourse({ name: 'Dock', walls })).toBe('Dock\ngap,height,spacing,black_box,bone\n16,10,44,yes,\n');
});

test('any course reads back as it was, whatever its name', () => {
  fc.assert(
    fc.property(anyCourse, (course) => {
      expect(readCourseText(writeCourse(course))).toEqual(course);
    }),
    { numRuns: 2000 },
  );
});

test('no cell can be taken for a formula, whichever delimiter the spreadsheet expects', () => {
  fc.assert(
    fc.property(anyCourse, fc.constantFrom(',', ';', '\t'), (course, delimiter) => {
      const cells = Papa.parse(writeCourse(course), { delimiter }).data.flat();
      // A negative number is only a number.
      expect(cells.filter((cell) => /^[=+\-@]/.test(cell) && !/^-\d+$/.test(cell))).toEqual([]);
    }),
    { numRuns: 500 },
  );
});
