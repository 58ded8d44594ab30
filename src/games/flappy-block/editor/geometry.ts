// Positions along a course are in columns from the left edge of the board as it stands before the first tick.
import { CELL, cells, ramp, TICKS_PER_SECOND } from '../../../core/units';
import type { FactoryWorld } from '../components';
import type { Wall } from '../courses/course';
import { wallPaceOf } from '../physics';
import type { FactoryTable } from '../tables';

export interface Point {
  readonly column: number;
  readonly row: number;
}

/** The left column of each wall. */
export function wallColumns(table: FactoryTable, walls: readonly Wall[]): number[] {
  let column = table.walls.startColumn;
  return walls.map(({ spacing }) => (column += spacing));
}

/** The index of the first wall at or after a column, or the number of walls if there is none. */
export function firstWallFrom(columns: readonly number[], column: number): number {
  const index = columns.findIndex((left) => left >= column);
  return index < 0 ? columns.length : index;
}

/** How far the level moves on a tick, in fixed point. */
export function paceOnTick(table: FactoryTable, tick: number): number {
  const { first, top, rampTicks } = wallPaceOf(table);
  return ramp(first, top, tick, rampTicks);
}

/** The first tick by which the level has moved so many columns. */
export function tickAfter(table: FactoryTable, columns: number): number {
  const { first, top, rampTicks } = wallPaceOf(table);
  let [tick, left] = [0, cells(columns)];
  while (left > 0 && tick < rampTicks) left -= ramp(first, top, ++tick, rampTicks);
  return tick + Math.max(0, Math.ceil(left / top));
}

/** How long a course takes to win. */
export function ticksToFinish(table: FactoryTable, walls: readonly Wall[]): number {
  const lastColumn = wallColumns(table, walls)[walls.length - 1];
  return tickAfter(table, lastColumn + table.walls.width - table.box.column);
}

/** Such as "13 s" or "2 min 5 s". */
export function describeLength(table: FactoryTable, walls: readonly Wall[]): string {
  const seconds = Math.round(ticksToFinish(table, walls) / TICKS_PER_SECOND);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** The way that Bailey went: the row of his middle at each whole column, from the one where he started. */
export interface Path {
  readonly firstColumn: number;
  readonly rows: readonly number[];
}

/** Writes a path down, a tick at a time. */
export class PathTracer implements Path {
  readonly rows: number[] = [];
  /** In fixed point. */
  private travelled = 0;

  constructor(readonly firstColumn: number) {}

  /** How many columns the level has moved since the path began. */
  get columnsTravelled(): number {
    return this.travelled / CELL;
  }

  /** Call it after each tick. */
  follow({ components, player, spawner }: FactoryWorld): void {
    this.travelled += components.Pace.now[spawner];
    const row = components.Position.y[player] / CELL + components.Glyphs.height[player] / 2;
    while (this.rows.length <= this.columnsTravelled) this.rows.push(row);
  }
}

/** The column of Bailey's middle, once the level has moved so many columns. */
export function baileyColumn({ box, shapes }: FactoryTable, scroll: number): number {
  return scroll + box.column + Math.floor(shapes.bailey.width / 2);
}
