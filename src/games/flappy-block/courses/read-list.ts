import { type Line, plainText, refusalAt, withoutComment } from './cells';
import type { TypedWall } from './read-table';
import { isNumber } from './read-wall';

/** What a spreadsheet or a script writes where it has no number. As a title it would hide a lost wall. */
const FAILED_NUMBER = /^(?:#|(?:nan|-?inf|n\/a|null)$)/i;

/** Whether a line of a file with no header holds gaps, perhaps mistyped, and not a title such as "3 walls". */
export function isListLine({ text }: Line): boolean {
  const [first = '', second = ''] = listCells(text);
  if (FAILED_NUMBER.test(first) && (second === '' || isNumber(second))) return true;
  return /^[+-]?\d/.test(first) && (isNumber(second) || !/\p{L}{2}/u.test(withoutComment(text)));
}

/** Without a header, one row or one column of numbers is a list of gaps. */
export function* readList(lines: readonly Line[]): Generator<TypedWall> {
  for (const { number: line, text } of lines) {
    const gaps = listCells(text);
    if (gaps.length > 1 && lines.length > 1) {
      const advice = 'Add a header above them, such as "gap,height,spacing".';
      throw refusalAt(line, 2, `several rows and several columns could be read in more than one way. ${advice}`);
    }
    for (const [index, gap] of gaps.entries()) yield { line, cells: { gap: { text: gap, column: index + 1 } } };
  }
}

function listCells(line: string): string[] {
  const text = plainText(withoutComment(line));
  // A comma between digits is a decimal comma if something else parts the numbers, or if only zeros follow.
  const hasOtherDelimiter = /[;"]|\d\s+\d/.test(text);
  const delimiter = hasOtherDelimiter ? /[\s;"]|(?<!\d),|,(?!\d)/ : /\s|,(?!0+\b)|(?<!\d),/;
  return text.split(delimiter).filter((cell) => cell !== '');
}
