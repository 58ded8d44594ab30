import { type Course, tidyName, type Wall } from './course';
import { writeTitle } from './course-name';
import { WALL_FIELDS } from './wall-fields';

/** A course as a CSV file, with every column filled in for editing. */
export function writeCourse({ name, walls }: Course): string {
  const headings = WALL_FIELDS.map(({ heading }) => heading);
  const rows = walls.map((wall) => WALL_FIELDS.map((field) => cellOf(wall[field.name])));
  return `${[writeTitle(tidyName(name)), headings, ...rows].join('\n')}\n`;
}

function cellOf(value: Wall[keyof Wall]): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return String(value ?? '');
}
