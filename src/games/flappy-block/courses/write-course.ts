import { type Course, tidyName, type Wall } from './course';
import { writeTitle } from './course-name';
import { fieldsUsedBy } from './wall-fields';

/** A course as a CSV file, with its defaults filled in for editing. A machine has a column only if it is used. */
export function writeCourse(course: Course): string {
  const fields = fieldsUsedBy(course);
  const headings = fields.map(({ heading }) => heading);
  const rows = course.walls.map((wall) => fields.map((field) => cellOf(wall[field.name])));
  return `${[writeTitle(tidyName(course.name)), headings, ...rows].join('\n')}\n`;
}

function cellOf(value: Wall[keyof Wall]): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return String(value ?? '');
}
