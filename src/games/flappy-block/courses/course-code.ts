// A course's code holds its name on one line of JSON, and then its walls as a packed table, a column for each field.
import * as v from 'valibot';
import { counted } from '../../../core/format';
import { Refusal } from '../../../core/refusal';
import { joinBody, splitBody } from '../../../runs/codes/code-body';
import { Envelope } from '../../../runs/codes/envelope';
import { FromNewerArcade } from '../../../runs/codes/newer-arcade';
import { COURSE_LIMITS, type Course } from './course';
import { COURSES, courseLevel, courseOf } from './course-levels';
import { packTable, tableSize, unpackTable } from './packed-table';
import { WALL_FIELDS } from './wall-fields';

export const COURSE_ENVELOPE = new Envelope('course', 'FFL', 1);

/** The whole course as text for a link. */
export function encodeCourse(course: Course): string {
  const { name, walls } = COURSES.encode(courseLevel(course)) as { name: string; walls: number[][] };
  return COURSE_ENVELOPE.seal(joinBody(name, [packTable(walls)]));
}

/** Takes a link, a bare code, or a message with one in it. */
export function decodeCourse(text: string): Course {
  const { head: name, tail } = splitBody(COURSE_ENVELOPE, v.string(), COURSE_ENVELOPE.open(text));
  const { rows, columns } = tableSize(tail);
  if (rows > COURSE_LIMITS.walls) {
    throw new Refusal(
      `This course has ${counted(rows, 'wall')}, and the limit is ${counted(COURSE_LIMITS.walls, 'wall')}.`,
    );
  }
  const walls = unpackTable(tail);
  if (walls && columns > WALL_FIELDS.length) throw new FromNewerArcade('This course has a new kind of machine');
  const level = COURSES.decode({ name, walls });
  if (!level) throw COURSE_ENVELOPE.damaged();
  return courseOf(level);
}
