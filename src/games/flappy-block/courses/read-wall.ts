import { quoted } from '../../../core/refusal';
import { refusalAt } from './cells';
import { gapRange, isWithin, type Range, WALL_DEFAULTS, type Wall } from './course';
import type { Column } from './header';
import { WALL_FIELDS, type WallField, wallFrom } from './wall-fields';

/** What was typed for one value, and in which column, counted from 1. */
export interface Cell {
  readonly text: string;
  readonly column: number;
}

export type WallCells = { readonly gap: Cell } & Readonly<Record<Column, Cell | undefined>>;

const [GAP, HEIGHT] = WALL_FIELDS;
const YES = /^(?:yes|y|true|x|1(?:[.,]0+)?)$/i;
const NO = /^(?:no|n|false|0(?:[.,]0+)?)$/i;
const NONE = /^(?:no|none|false)$/i;
/** Some spreadsheets and word processors write a minus as U+2212 or an en dash. */
const TYPESET_MINUS = /^[\u2212\u2013]/;
const NUMBER = /^[+-]?\d+(?:[.,]\d*)?(?:e[+-]?\d+)?$/i;

/** A dash stands for an empty cell, which spaces alone can't show. */
export function isEmptyCell(text: string): boolean {
  return /^\p{Pd}?$/u.test(text);
}

export function isNumber(text: string): boolean {
  return NUMBER.test(text.replace(TYPESET_MINUS, '-'));
}

/** Whether some column could hold this, as opposed to a note. */
export function isValue(text: string): boolean {
  return isNumber(text) || YES.test(text) || NO.test(text);
}

export function readWall(line: number, cells: WallCells): Wall {
  const height = readCell(line, HEIGHT, cells.height) ?? WALL_DEFAULTS.height;
  // The rows that a gap may be centred on depend on its height.
  const gap = readNumber(line, 'gap', cells.gap, gapRange(Number(height)), ` when the height is ${height}`);
  return wallFrom((field) => (field === GAP ? gap : readCell(line, field, cells[field.heading]))) as Wall;
}

/** Undefined for a cell that leaves the field at its default. */
function readCell(line: number, field: WallField, cell: Cell | undefined): number | boolean | undefined {
  if (!cell || isEmptyCell(cell.text)) return undefined;
  if (!field.range) return readYesOrNo(line, field.heading, cell);
  const mayBeNone = typeof field.fallback !== 'number';
  return mayBeNone && NONE.test(cell.text) ? undefined : readNumber(line, field.heading, cell, field.range);
}

function readNumber(line: number, heading: Column, cell: Cell, range: Range, condition = ''): number {
  const value = isNumber(cell.text) ? Number(cell.text.replace(TYPESET_MINUS, '-').replace(',', '.')) : Number.NaN;
  if (isWithin(value, range)) return value;
  const found = cell.text === '' ? 'empty' : quoted(cell.text);
  const wanted = `a whole number from ${range.least} to ${range.most}${condition}`;
  throw refusalAt(line, cell.column, `${heading} is ${found}, but must be ${wanted}.`);
}

function readYesOrNo(line: number, heading: Column, cell: Cell): boolean {
  if (YES.test(cell.text)) return true;
  if (NO.test(cell.text)) return false;
  const wanted = 'yes or no, true or false, 1 or 0, or x';
  throw refusalAt(line, cell.column, `${heading} is ${quoted(cell.text)}, but must be ${wanted}.`);
}
