import type { Size } from '../../core/units';

/** Art is written with a line feed at either end, which is dropped. */
export function linesOf(art: string): string[] {
  return art.replace(/^\n|\n$/g, '').split('\n');
}

export function sizeOf(lines: readonly string[]): Size {
  return { columns: Math.max(...lines.map(({ length }) => length)), rows: lines.length };
}

/** Art made a line at a time. */
export function lines(count: number, lineAt: (row: number) => string): string {
  return Array.from({ length: count }, (_, row) => lineAt(row)).join('\n');
}

/** Art made a cell at a time. */
export function grid(columns: number, rows: number, glyphAt: (column: number, row: number) => string): string {
  return lines(rows, (row) => Array.from({ length: columns }, (_, column) => glyphAt(column, row)).join(''));
}

/** Finds the blanks that some art doesn't enclose. If it stands on the ground, none can be reached from below. */
export function outsideOf(art: readonly string[], isOnGround = false): (column: number, row: number) => boolean {
  const { columns, rows } = sizeOf(art);
  const lastRow = isOnGround ? rows - 1 : rows;
  const key = (column: number, row: number): number => (row + 1) * (columns + 2) + column + 1;
  const reached = new Set<number>();
  const waiting = [[-1, -1]];
  for (const [column, row] of waiting) {
    if (column < -1 || column > columns || row < -1 || row > lastRow || reached.has(key(column, row))) continue;
    if ((art[row]?.[column] ?? ' ') !== ' ') continue;
    reached.add(key(column, row));
    waiting.push([column - 1, row], [column + 1, row], [column, row - 1], [column, row + 1]);
  }
  return (column, row) => reached.has(key(column, row));
}
