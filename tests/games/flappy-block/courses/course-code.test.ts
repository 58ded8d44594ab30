import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COURSE_LIMITS } from '../../../../src/games/flappy-block/courses/course';
import { COURSE_ENVELOPE, decodeCourse, encodeCourse } from '../../../../src/games/flappy-block/courses/course-code';
import { packTable } from '../../../../src/games/flappy-block/courses/packed-table';
import { readCourseText } from '../../../../src/games/flappy-block/courses/read-course';
import { writeCourse } from '../../../../src/games/flappy-block/courses/write-course';
import { joinBody } from '../../../../src/runs/codes/code-body';
import { FromNewerArcade } from '../../../../src/runs/codes/newer-arcade';
import { anyBusyWall, anyEditedCourse } from '../../../support/arbitrary-edits';
import { resultOrRefusal } from '../../../support/fuzzing';

const PAGE = 'https://someone.github.io/freefall-arcade/';
const WALL = [16, 9, 40, 0, 0];
const codeOf = (name, rows) => COURSE_ENVELOPE.seal(joinBody(name, [packTable(rows)]));

test('any course that the editor makes comes back exactly from its link, and from its file', () => {
  fc.assert(
    fc.property(anyEditedCourse, (course) => {
      expect(decodeCourse(`Try this! ${COURSE_ENVELOPE.link(PAGE, encodeCourse(course))}.`)).toStrictEqual(course);
      expect(readCourseText(writeCourse(course))).toStrictEqual(course);
    }),
    { numRuns: 100 },
  );
});

test('a hundred walls, each with every machine at random, and the longest name, fit in a link of 1,000 characters', () => {
  const name = fc.string({ minLength: COURSE_LIMITS.nameLength, maxLength: COURSE_LIMITS.nameLength });
  fc.assert(
    fc.property(name, fc.array(anyBusyWall, { minLength: 100, maxLength: 100 }), (name, walls) => {
      expect(COURSE_ENVELOPE.link(PAGE, encodeCourse({ name, walls })).length).toBeLessThanOrEqual(1000);
    }),
    { numRuns: 20 },
  );
});

test('a link that has been sent keeps opening', () => {
  expect(decodeCourse('FFL1-U3LJT85W4mJg4mj2Vpi4qLmJQYzB4fuXTQxKDTwOAAe61ddf9e')).toEqual({
    name: 'Dock',
    walls: [
      { gap: 16, height: 10, spacing: 44, blackBox: false, bone: null },
      { gap: 13, height: 9, spacing: 40, blackBox: true, bone: 15, slide: -3, fan: 2, press: 4 },
    ],
  });
});

test('a link that is cut short or has one character changed is refused', () => {
  const code = codeOf('Dock', [WALL, [12, 7, 30, 1, 9, -3]]);
  for (let at = 'FFL1-'.length; at < code.length; at++) {
    expect(() => decodeCourse(code.slice(0, at))).toThrow('cut off or has been changed');
    const changed = code.slice(0, at) + (code[at] === 'a' ? 'b' : 'a') + code.slice(at + 1);
    expect(() => decodeCourse(changed)).toThrow('cut off or has been changed');
  }
});

test.each([
  ['too many walls', codeOf('Dock', Array(2001).fill(WALL)), 'has 2,001 walls, and the limit is 2,000'],
  ['too much text', `FFL1-${'a'.repeat(5e6)}`, 'larger than 4 MB'],
  ['no walls', codeOf('Dock', []), 'has been changed'],
  ['a gap in the ceiling', codeOf('Dock', [[1, 9, 40, 0, 0]]), 'has been changed'],
  ['a later format', 'FFL2-abc', FromNewerArcade],
  ['a later column', codeOf('Dock', [[...WALL, 0, 0, 0, 1]]), FromNewerArcade],
])('a link with %s is refused with its cause', (_, code, cause) => {
  expect(() => decodeCourse(code)).toThrow(cause);
});

test('any bytes in a sound envelope are a refusal or a course', () => {
  const sound = packTable([WALL, [12, 7, 30, 1, 9, -3]]);
  const anyTail = fc.oneof(
    fc.uint8Array({ maxLength: 40 }),
    fc.tuple(fc.nat(sound.length - 1), fc.nat(255)).map(([at, byte]) => sound.with(at, byte)),
  );
  fc.assert(
    fc.property(anyTail, (tail) => {
      const course = resultOrRefusal(() => decodeCourse(COURSE_ENVELOPE.seal(joinBody('Dock', [tail]))));
      if (course?.walls) expect(decodeCourse(encodeCourse(course))).toEqual(course);
    }),
    { numRuns: 200 },
  );
});
