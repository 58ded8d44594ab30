import { quoted } from '../../../core/refusal';
import { cellsOf, type Delimiter, type Line, refusalAt, withoutComment } from './cells';
import { WALL_FIELDS } from './wall-fields';

/** The heading of one of a wall's fields. */
export type Column = string;

const COLUMNS: readonly Column[] = WALL_FIELDS.map(({ heading }) => heading);

export interface Header {
  readonly line: Line;
  readonly delimiter: Delimiter;
  /** As they were typed. */
  readonly headings: readonly string[];
  /** What each heading names; undefined for an extra column. */
  readonly columns: readonly (Column | undefined)[];
}

/** A header of one word reads the same with any of these, so the first wins: with `;`, `12,0` stays one number. */
const DELIMITERS: readonly Delimiter[] = [';', ',', '\t', ' '];
/** The header is sought in so much of the file, which keeps the search short in one that is no course. */
const SEARCHED = { lines: 100, lineLength: 4000 };

/** The line that names the columns, or null if there is none. */
export function findHeader(lines: readonly Line[]): Header | null {
  let found: Header | null = null;
  const searched = lines
    .slice(0, SEARCHED.lines)
    .map((line) => ({ ...line, text: line.text.slice(0, SEARCHED.lineLength) }));
  for (const [index, line] of searched.entries()) {
    // A title can look like a header, so the last one before the first wall counts.
    if (found && isWallUnder(found, line)) break;
    const header = headerOn(line, searched.at(index + 1));
    if (header && (header.columns.includes('gap') || !found?.columns.includes('gap'))) found = header;
  }
  if (found) checkHeadings(found);
  return found;
}

/** Letter case, accents, word breaks, a plural and a unit in brackets make no difference. */
export function columnNamed(heading: string): Column | undefined {
  const forms = formsOf(heading);
  return COLUMNS.find((column) => forms.includes(bareWord(column)));
}

/** For an extra column that holds values. Passed over, a misspelt one would quietly give every wall the default. */
export function checkSpelling({ line, headings, columns }: Header, index: number): void {
  const forms = formsOf(headings[index]);
  const meant = COLUMNS.find(
    (name) => !columns.includes(name) && forms.some((form) => isSlipFor(form, bareWord(name))),
  );
  if (!meant) return;
  const advice = `Write ${quoted(meant)}, or give an extra column a different name.`;
  throw refusalAt(line.number, index + 1, `${quoted(headings[index])} looks misspelt. ${advice}`);
}

function formsOf(heading: string): string[] {
  const word = bareWord(heading);
  return [word, word.replace(/(?<=x|ss)es$|s$/, '')];
}

/** By way of capitals, so that Turkish ı and İ both become i. */
function bareWord(heading: string): string {
  const letters = heading.toUpperCase().toLowerCase().normalize('NFD');
  return letters.replace(/[([][\w ?/]{0,30}[)\]]|[\s_?:'\p{Pd}\p{M}]/gu, '');
}

function headerOn(line: Line, next: Line | undefined): Header | null {
  let best: Header | null = null;
  for (const delimiter of DELIMITERS) {
    const text = delimiter === ' ' ? withoutComment(line.text).replace(/(black) (box)/i, '$1_$2') : line.text;
    const headings = untilComment(cellsOf(text, delimiter));
    const header = { line: { ...line, text }, delimiter, headings, columns: headings.map(columnNamed) };
    if (namedCount(header) > (best ? namedCount(best) : 0) && !isPhrase(header, next)) best = header;
  }
  return best;
}

/** A heading such as "Wall #" starts no comment. */
function untilComment(cells: readonly string[]): readonly string[] {
  const last = cells.findIndex((cell) => /#./.test(cell) || (cell.includes('#') && columnNamed(withoutComment(cell))));
  return last < 0 ? cells : [...cells.slice(0, last), withoutComment(cells[last]).trim()];
}

function namedCount({ columns }: Header): number {
  return columns.filter(Boolean).length;
}

/** "Mind the gap" is a title, but "wall gap" above two cells is a header. */
function isPhrase(header: Header, next: Line | undefined): boolean {
  if (header.delimiter !== ' ' || namedCount(header) > 1) return false;
  const isPair = header.headings.length === 2 && cellsOf(withoutComment(next?.text ?? ''), ' ').length === 2;
  return !(isPair && header.columns.includes('gap'));
}

function isWallUnder({ columns, delimiter }: Header, { text }: Line): boolean {
  return /^\+?\d/.test(cellsOf(text, delimiter)[columns.indexOf('gap')] ?? '');
}

function checkHeadings({ line, columns }: Header): void {
  const seen = new Set<Column>();
  for (const [index, column] of columns.entries()) {
    if (column && seen.has(column)) {
      throw refusalAt(line.number, index + 1, `${quoted(column)} heads two columns. Remove or rename one.`);
    }
    if (column) seen.add(column);
  }
  if (!seen.has('gap')) {
    throw refusalAt(line.number, 1, 'the header has no "gap" column. Add one, with the row of each gap\'s centre.');
  }
}

/** Whether one letter was added, dropped, changed or swapped. Another first letter makes another word, such as "done". */
function isSlipFor(typed: string, name: string): boolean {
  let same = 0;
  while (same < name.length && typed[same] === name[same]) same++;
  const [left, wanted] = [typed.slice(same), name.slice(same)];
  const swapped = wanted.slice(1, 2) + wanted.slice(0, 1) + wanted.slice(2);
  const isOneOff = [left, left.slice(1)].some((end) => [wanted, wanted.slice(1)].includes(end));
  return left === swapped || (isOneOff && (same > 0 || /^[^a-z]/.test(typed)));
}
