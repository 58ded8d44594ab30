import { counted } from '../../../core/format';
import { Refusal } from '../../../core/refusal';
import { decodeText } from '../../../core/text-file';
import { holdsSomething, type Line, refusalAt } from './cells';
import { COURSE_LIMITS, type Course, type Wall } from './course';
import { nameOfFile, readTitle } from './course-name';
import { findHeader } from './header';
import { isListLine, readList } from './read-list';
import { readTable, type TypedWall } from './read-table';
import { readWall } from './read-wall';

const UNTITLED = 'Untitled course';
/** Excel's note of the delimiter, which the header shows anyway, or the fence round a course copied from a chat. */
const WRAPPING = /^(?:sep=.?[\s,;]*|```\w*\s*)$/i;
/** A header whose first column, the row numbers, is called "#". That is no comment. */
const NUMBERED_HEADER = /^("?)#\1(?=[,;])(?=.*[,;]"?gap\b)/i;

/** Reads a course file. One without a title takes the file's name. */
export function readCourse(bytes: Uint8Array, fileName: string): Course {
  if (bytes.length > COURSE_LIMITS.bytes) throw new Refusal('This file is larger than 1 MB, the limit for a course.');
  return readCourseText(decodeText(bytes), nameOfFile(fileName) || UNTITLED);
}

export function readCourseText(text: string, fallbackName: string = UNTITLED): Course {
  const allLines = text
    .replace(/^\uFEFF+/, '')
    .split(/\r{0,2}\n|[\r\u0085\u2028\u2029]/)
    .map((line) => line.replace(WRAPPING, '').replace(NUMBERED_HEADER, ''));
  const lines = allLines.flatMap((line, index): Line[] =>
    holdsSomething(line) ? [{ number: index + 1, text: line }] : [],
  );
  const header = findHeader(lines);
  const firstLine = (header?.line ?? lines.find(isListLine))?.number;
  if (firstLine === undefined) {
    throw new Refusal('This file holds no course: it needs a header with a "gap" column, or a list of gaps.');
  }

  const walls = readWalls(
    header ? readTable(allLines, header) : readList(lines.filter(({ number }) => number >= firstLine)),
  );
  if (walls.length === 0) throw refusalAt(firstLine, 1, 'no wall follows the header. Add a line for each wall.');
  const title = lines[0].number < firstLine ? readTitle(lines[0].text) : '';
  return { name: title || fallbackName, walls };
}

function readWalls(typedWalls: Iterable<TypedWall>): Wall[] {
  const walls: Wall[] = [];
  for (const { line, cells } of typedWalls) {
    if (walls.length === COURSE_LIMITS.walls) {
      const limit = counted(COURSE_LIMITS.walls, 'wall');
      throw refusalAt(line, cells.gap.column, `a course has at most ${limit}. End it before this one.`);
    }
    walls.push(readWall(line, cells));
  }
  return walls;
}
