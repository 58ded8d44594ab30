import { type Art, artOf } from '../../core/art';
import { quoted, Refusal } from '../../core/refusal';

/** A hull is cut into bands of this many rows, and each band into the sections between its lanes. */
const BAND_ROWS = 6;
/** A gap that is narrower than this is part of a section's drawing, and not a lane. */
const NARROWEST_LANE = 12;
const MOST_ROWS = 48;
const MOST_SECTIONS = 32;

/** A piece of a hull, at a column and a row of its file. */
interface Section {
  readonly art: Art;
  readonly column: number;
  readonly row: number;
}

/**
 * A carrier's shape, bow last. It flies as many sections, so that the fairness check, the pilot and grazing
 * can treat each as they do a plane.
 */
export interface Hull {
  readonly name: string;
  readonly rows: number;
  readonly sections: readonly Section[];
}

/** Reads a hull that is drawn in any printable ASCII, with spaces for its lanes. */
export function parseHull(name: string, file: string, source: string, columns: number): Hull {
  const lines = source
    .replace(/^\uFEFF/, '')
    .trimEnd()
    .split(/\r\n|\r|\n/)
    .map((line) => line.trimEnd());
  if (lines[0] === '' && lines.length === 1) throw new Refusal(`${file}, line 1: the file is empty. Draw a hull.`);
  for (const [row, line] of lines.entries()) {
    const where = `${file}, line ${row + 1}`;
    const stray = line.match(/[^ -~]/u)?.[0];
    if (stray)
      throw new Refusal(`${where}: found ${stray === '\t' ? 'a tab' : quoted(stray)}, but a hull is plain ASCII.`);
    if (row >= MOST_ROWS || line.length > columns) {
      throw new Refusal(`${where}: the hull is larger than ${columns} by ${MOST_ROWS}.`);
    }
  }
  const sections: Section[] = [];
  for (let row = 0; row < lines.length; row += BAND_ROWS) {
    const band = cutBand(lines.slice(row, row + BAND_ROWS), row);
    const where = `${file}, line ${row + 1}`;
    if (!hasLane(band, columns)) {
      throw new Refusal(`${where}: the ${BAND_ROWS} lines from here leave no lane of ${NARROWEST_LANE} clear columns.`);
    }
    if (sections.push(...band) > MOST_SECTIONS) {
      throw new Refusal(`${where}: the hull has more than ${MOST_SECTIONS} sections. Draw fewer lanes.`);
    }
  }
  return { name, rows: lines.length, sections };
}

function cutBand(lines: readonly string[], row: number): Section[] {
  const width = Math.max(...lines.map(({ length }) => length));
  const outline = Array.from({ length: width }, (_, column) =>
    lines.some((line) => line[column]?.trim()) ? '#' : ' ',
  );
  const section = new RegExp(`#+( {1,${NARROWEST_LANE - 1}}#+)*`, 'g');
  return Array.from(outline.join('').matchAll(section), ({ index: column, 0: { length } }) => ({
    art: artOf(lines.map((line) => line.slice(column, column + length))),
    column,
    row,
  }));
}

function hasLane(band: readonly Section[], columns: number): boolean {
  return band.length !== 1 || Math.max(band[0].column, columns - band[0].column - band[0].art.width) >= NARROWEST_LANE;
}
