import type { EntityId } from 'bitecs';
import type { World } from '../components/world/world';
import { CELL } from '../core/units';
import type { Run } from './run';
import type { Caption } from './setup/ruleset';

/** The board as lines of text, each thing at its nearest cell, with the captions on top. */
export function boardText({ world, setup }: Run, record: number | null = 0): string[] {
  const { Position, Glyphs } = world.components;
  const { columns, rows } = world.config.board;
  const grid = Array.from({ length: rows }, () => new Array<string>(columns).fill(' '));
  const put = (glyph: string, column: number, row: number): void => {
    if (column >= 0 && column < columns && row >= 0 && row < rows) grid[row][column] = glyph;
  };

  for (const entity of inDrawingOrder(world)) {
    if (Glyphs.hidden[entity]) continue;
    const [left, top] = [Math.round(Position.x[entity] / CELL), Math.round(Position.y[entity] / CELL)];
    for (const [row, line] of Glyphs.text[entity].split('\n').entries()) {
      for (const [column, glyph] of [...line].entries()) if (glyph !== ' ') put(glyph, left + column, top + row);
    }
  }
  for (const caption of setup.ruleset.captions(world, record)) {
    const left = captionColumn(caption, columns);
    for (const [column, glyph] of [...caption.text].entries()) put(glyph, left + column, caption.row);
  }
  return grid.map((line) => line.join(''));
}

/** Older things first and the player last, whatever order bitECS keeps them in. */
export function inDrawingOrder(world: World): EntityId[] {
  const { serial } = world.components.Collider;
  const others = [...world.queries.drawn].filter((entity) => entity !== world.player);
  return [...others.sort((a, b) => serial[a] - serial[b]), world.player];
}

/** Where a caption starts on a line of so many columns. */
export function captionColumn({ text, align }: Caption, columns: number): number {
  if (align === 'centre') return Math.floor((columns - text.length) / 2);
  return align === 'left' ? 1 : columns - 1 - text.length;
}
