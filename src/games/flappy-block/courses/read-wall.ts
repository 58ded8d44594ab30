import { quoted } from '../core/refusal';
import { refusalAt } from './cells';
import { COURSE_LIMITS, gapRange, isWithin, type Range, WALL_DEFAULTS, type Wall } from './course';
import type { Column } from './header';

/** What was typed for one value, and in which column, counted from 1. */
export interface Cell {
  readonly text: string;
  readonly column: number;
}

export type WallCells = { readonly gap: Cell } & { readonly [Name in Column]?: Cell };

const YES = /^(?:yes|y|true|x|1(?:[.,]0+)?)$/i;
const NO = /^(?:no|n|false|0(?:[.,]0+)?)$/i;
const NUMBER = /^[+-]?\d+(?:[.,]\d*)?(?:e[+-]?\d+)?$/i;

/** A dash stands for an empty cell, which spaces alone can't show. */
export function isEmptyCell(text: string): boolean {
  return /^\p{Pd}?$/u.test(text);
}

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

/** Whether some column could hold this, as opposed to a note. */
export function isValue(text: string): boolean {
  return isNumber(text) || YES.test(text) || NO.test(text);
}

export function readWall(line: number, cells: WallCells): Wall {
  const wholeNumber = (name: Column, cell: Cell, range: Range, condition = ''): number => {
    const value = isNumber(cell.text) ? Number(cell.text.replace(',', '.')) : Number.NaN;
    if (isWithin(value, range)) return value;
    const found = cell.text === '' ? 'empty' : quoted(cell.text);
    const wanted = `a whole number from ${range.least} to ${range.most}${condition}`;
    throw refusalAt(line, cell.column, `${name} is ${found}, but must be ${wanted}.`);
  };
  const optional = (name: Column, range: Range): number | undefined => {
    const cell = cells[name];
    return cell && !isEmptyCell(cell.text) ? wholeNumber(name, cell, range) : undefined;
  };

  const height = optional('height', COURSE_LIMITS.height) ?? WALL_DEFAULTS.height;
  return {
    gap: wholeNumber('gap', cells.gap, gapRange(height), ` when the height is ${height}`),
    height,
    spacing: optional('spacing', COURSE_LIMITS.spacing) ?? WALL_DEFAULTS.spacing,
    blackBox: readBlackBox(line, cells.black_box),
    bone: /^(?:no|none|false)$/i.test(cells.bone?.text ?? '')
      ? null
      : (optional('bone', COURSE_LIMITS.row) ?? WALL_DEFAULTS.bone),
  };
}

function readBlackBox(line: number, cell: Cell | undefined): boolean {
  if (!cell || isEmptyCell(cell.text)) return WALL_DEFAULTS.blackBox;
  if (YES.test(cell.text)) return true;
  if (NO.test(cell.text)) return false;
  const wanted = 'yes or no, true or false, 1 or 0, or x';
  throw refusalAt(line, cell.column, `black_box is ${quoted(cell.text)}, but must be ${wanted}.`);
}
