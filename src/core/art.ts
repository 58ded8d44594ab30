import { quoted, Refusal } from './refusal';
import type { Size } from './units';

/** A rectangle of glyphs: rows of equal length, joined by line feeds. A space is a blank cell. */
export interface Art {
  readonly text: string;
  readonly width: number;
  readonly height: number;
}

export function artOf(rows: readonly string[]): Art {
  const width = Math.max(...rows.map((row) => row.length));
  return { text: rows.map((row) => row.padEnd(width)).join('\n'), width, height: rows.length };
}

/** Where a cell stands in an art's text. */
export function cellIndex(width: number, column: number, row: number): number {
  return row * (width + 1) + column;
}

export function withGlyph(text: string, index: number, glyph: string): string {
  return text.slice(0, index) + glyph + text.slice(index + 1);
}

/** Reads a shape drawn in one letter, and trims the blank margin around it. */
export function parseArt(file: string, source: string, letter: string, largest: Size): Art {
  const lines = source
    .replace(/^\uFEFF/, '')
    .split(/\r\n|\r|\n/)
    .map((line) => line.trimEnd());
  const top = lines.findIndex((line) => line !== '');
  if (top < 0) throw new Refusal(`${file}, line 1: the file is empty. Draw a shape with "${letter}".`);
  const rows = lines.slice(top, lines.findLastIndex((line) => line !== '') + 1);
  const indent = rows.reduce((least, row) => (row === '' ? least : Math.min(least, row.search(/[^ ]/))), Infinity);

  rows.forEach((row, index) => {
    const where = `${file}, line ${top + index + 1}`;
    const stray = [...row].find((glyph) => glyph !== ' ' && glyph !== letter);
    if (stray !== undefined) {
      const found = stray === '\t' ? 'a tab' : quoted(stray);
      throw new Refusal(`${where}: found ${found}, but this shape is made of "${letter}" and spaces.`);
    }
    if (index >= largest.rows || row.length - indent > largest.columns) {
      throw new Refusal(`${where}: the shape is larger than ${largest.columns} by ${largest.rows}.`);
    }
  });
  return artOf(rows.map((row) => row.slice(indent)));
}
