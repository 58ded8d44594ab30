import { quoted } from '../../../core/refusal';
import { type Row, refusalAt, rowsOf, spansOf, withoutComment } from './cells';
import { type Column, checkSpelling, columnNamed, type Header } from './header';
import { type Cell, isEmptyCell, isValue, type WallCells } from './read-wall';

export interface TypedWall {
  readonly line: number;
  readonly cells: WallCells;
}

/** Sorts the cells below a header into their columns, a wall at a time. */
export function* readTable(lines: readonly string[], header: Header): Generator<TypedWall> {
  const gapIndex = header.columns.indexOf('gap');
  for (const row of rowsOf(lines, header.line.number, header.delimiter)) {
    // Two courses pasted together repeat the header.
    if (header.columns.every((column, index) => !column || columnNamed(row.cells[index] ?? '') === column)) continue;
    if (header.delimiter === ' ') checkAlignment(row, withoutComment(lines[row.line - 1]).trimEnd(), header);
    const cells = sortCells(row, header);
    if (Object.values(cells).every(({ text }) => isEmptyCell(text))) continue;
    yield { line: row.line, cells: { gap: { text: '', column: gapIndex + 1 }, ...cells } };
  }
}

function sortCells({ line, cells }: Row, header: Header): Record<Column, Cell> {
  const { columns, headings } = header;
  const sorted: Record<Column, Cell> = {};
  let isPastFirstHeading = false;
  for (const [index, typed] of cells.entries()) {
    const [column, heading] = [columns.at(index), headings.at(index)];
    const text = withoutComment(typed).trim();
    isPastFirstHeading ||= Boolean(heading);
    if (column) {
      sorted[column] = { text, column: index + 1 };
    } else if (heading && (isValue(text) || /^[+-]?\d/.test(text))) {
      checkSpelling(header, index);
    } else if (!heading && isPastFirstHeading && isValue(text)) {
      // The cells may have slipped, as they do when 12,0 stands unquoted among commas.
      throw refusalAt(line, index + 1, `${quoted(text)} stands under no heading. Remove it, or name its column.`);
    }
    // In an extra column, a "#" is part of the note.
    if (text !== typed && (column || !heading)) break;
  }
  return sorted;
}

/** Where spaces part the cells, a short row has left some out. They must plainly be its last ones. */
function checkAlignment({ line, cells }: Row, text: string, header: Header): void {
  if (cells.length >= header.headings.length || !/\S\s{2}|^\s/.test(text)) return;
  const headings = spansOf(header.line.text);
  const couldBeEmptyCells = text.split(' ').length === headings.length && !/\s{2}/.test(header.line.text);
  const stray = spansOf(text).findIndex(
    ({ start }, index) => start >= headings[index + 1].start || (couldBeEmptyCells && text[start - 2] === ' '),
  );
  if (stray < 0) return;
  throw refusalAt(
    line,
    stray + 1,
    `it isn't clear which column ${quoted(cells[stray])} is in. Write - in empty cells.`,
  );
}
