import type { Course } from './course';
import { tidyName, writeTitle } from './course-name';
import { COLUMNS } from './header';

/** A course as a CSV file, with every column filled in for editing. */
export function writeCourse({ name, walls }: Course): string {
  const rows = walls.map(({ gap, height, spacing, blackBox, bone }) =>
    [gap, height, spacing, blackBox ? 'yes' : 'no', bone ?? ''].join(','),
  );
  return `${[writeTitle(tidyName(name)), COLUMNS.join(','), ...rows].join('\n')}\n`;
}
