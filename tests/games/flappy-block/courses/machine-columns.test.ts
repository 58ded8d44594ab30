import { describe, expect, it } from 'vitest';
import { WALL_DEFAULTS } from '../../../../src/games/flappy-block/courses/course';
import { COURSES, courseLevel } from '../../../../src/games/flappy-block/courses/course-levels';
import { readCourseText } from '../../../../src/games/flappy-block/courses/read-course';
import { courseId } from '../../../../src/games/flappy-block/courses/wall-fields';
import { writeCourse } from '../../../../src/games/flappy-block/courses/write-course';

const PLAIN = { ...WALL_DEFAULTS, gap: 16 };

describe('the machine columns', () => {
  it.each([
    'gap,slide,fan,press\n16,3,-2,5',
    'Presses;Fans;Gap;Slide (rows)\n+5;-2,0;16;3',
    'gap,slide,fan,press\n16,3,\u22122,5',
    'GAP,SLİDE,FAN,PRESS\n16,٣,\u061C-٢,٥',
    'gap slide fan press\n16 3 \u20132 5',
  ])('read from %j', (text) => {
    expect(readCourseText(text).walls).toEqual([{ ...PLAIN, slide: 3, fan: -2, press: 5 }]);
  });

  it.each(['', '-', '0', '-0', 'no'])('leave a wall, and so its course, as it was with %j', (cell) => {
    const course = readCourseText(`gap,slide,fan,press\n16,${cell},${cell},${cell}`);
    expect(course.walls).toStrictEqual([PLAIN]);
    expect(courseId(course)).toBe(courseId(readCourseText('16')));
    expect(COURSES.replayFormat(courseLevel(course))).toBe(1);
  });

  it.each([
    ['slide', '9', '-8 to 8'],
    ['fan', 'up', '-4 to 4'],
    ['fan', '1.5', '-4 to 4'],
    ['press', 'yes', '-20 to 20'],
  ])('refuse a %s of %s', (heading, cell, range) => {
    const message = `Line 2, column 2: ${heading} is "${cell}", but must be a whole number from ${range}.`;
    expect(() => readCourseText(`gap,${heading}\n16,${cell}`)).toThrow(message);
  });

  it('give each machine an id of its own, and survive a link that asks for a newer reader', () => {
    const levels = ['slide', 'fan', 'press'].map((heading) => courseLevel(readCourseText(`gap,${heading}\n16,-1`)));
    expect(new Set(levels.map(({ id }) => id)).size).toBe(3);
    for (const level of levels) {
      expect(COURSES.decode(JSON.parse(JSON.stringify(COURSES.encode(level))))).toEqual(level);
      expect(COURSES.replayFormat(level)).toBe(2);
    }
  });

  it('are saved only where they are used', () => {
    const headerOf = (wall: object) => writeCourse({ name: 'Dock', walls: [{ ...PLAIN, ...wall }] }).split('\n')[1];
    expect([{}, { fan: -1 }].map(headerOf)).toEqual([
      'gap,height,spacing,black_box,bone',
      'gap,height,spacing,black_box,bone,fan',
    ]);
  });
});
