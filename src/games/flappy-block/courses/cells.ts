import Papa from 'papaparse';
import { Refusal } from '../../../core/refusal';

/** A line of the file that holds something, counted from 1. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export type Delimiter = ';' | ',' | '\t' | ' ';

/** A `#` starts a comment, unless it starts a spreadsheet's error value: that must not pass for an empty cell. */
const COMMENT = /#(?!N\/A|(?:REF|VALUE|NUM|NULL|DIV\/0)!|NAME\?)/;
/** A quoted cell or a word. */
const SPACED_CELL = /"[^"]*"(?!\S)|\S+/g;
const ARABIC_DECIMAL_POINT = '\u066B';

export function refusalAt(line: number, column: number, problem: string): Refusal {
  return new Refusal(`Line ${line}, column ${column}: ${problem}`);
}

export function withoutComment(text: string): string {
  return text.split(COMMENT, 1)[0];
}

/** A spreadsheet may have put quotes round a comment, and empty cells round anything. */
export function holdsSomething(text: string): boolean {
  return /[^\s,;"\p{DI}]/u.test(withoutComment(text));
}

/** The cells of one line, taken alone. */
export function cellsOf(text: string, delimiter: Delimiter): string[] {
  if (delimiter === ' ') return (text.match(SPACED_CELL) ?? []).map(tidyCell);
  return (Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data[0] ?? []).map(tidyCell);
}

/** Where each cell of a line of spaced cells starts and ends. */
export function spansOf(text: string): { start: number; end: number }[] {
  return [...text.matchAll(SPACED_CELL)].map((match) => ({ start: match.index, end: match.index + match[0].length }));
}

/** The rows that hold something, from the lines after the first `skipped`. A quoted cell may span lines. */
export function rowsOf(lines: readonly string[], skipped: number, delimiter: Delimiter): Row[] {
  const body = lines.slice(skipped).map((text) => (/^\s*#/.test(text) && !holdsSomething(text) ? '' : text));
  if (delimiter === ' ') {
    return body.flatMap((text, index) =>
      holdsSomething(text) ? [{ line: skipped + index + 1, cells: cellsOf(withoutComment(text), delimiter) }] : [],
    );
  }

  const rows: Row[] = [];
  let line = skipped + 1;
  Papa.parse<string[]>(body.join('\n'), {
    delimiter,
    newline: '\n',
    step({ data: cells, errors }) {
      if (errors.length > 0) {
        const column = cells.findIndex((cell) => /["\n]/.test(cell)) + 1 || cells.length;
        throw refusalAt(line, column, 'a quote mark opens this cell, so one must end it too.');
      }
      const isComment = withoutComment(cells[0]) === '' && cells[0] !== '';
      if (!isComment && cells.some(holdsSomething)) rows.push({ line, cells: cells.map(tidyCell) });
      line += cells.join().split('\n').length;
    },
  });
  return rows;
}

/** Without what can't be seen, such as a direction mark, and with the digits of any script as 0 to 9. */
export function plainText(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{DI}/gu, '')
    .replaceAll(ARABIC_DECIMAL_POINT, '.')
    .replace(/(?![0-9])\p{Nd}/gu, (digit) => String(digitsBefore(digit.codePointAt(0) ?? 0) % 10));
}

/** Unicode lays out each script's digits in a row, from its zero. */
function digitsBefore(codePoint: number): number {
  return /\p{Nd}/u.test(String.fromCodePoint(codePoint - 1)) ? 1 + digitsBefore(codePoint - 1) : 0;
}

/** papaparse leaves the quotes on a cell that has a space before them. */
function tidyCell(cell: string): string {
  return plainText(cell)
    .trim()
    .replace(/^"([^"]*)"$/, '$1')
    .trim();
}
