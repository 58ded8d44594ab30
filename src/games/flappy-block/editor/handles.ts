// What a pointer can take hold of on the board, and what dragging it does.
import { hasComponent } from 'bitecs';
import { CELL, clamp, type Size } from '../../../core/units';
import type { FactoryWorld } from '../components';
import { COURSE_LIMITS, gapTop, type Wall } from '../courses/course';
import type { FactoryTable } from '../tables';
import type { WallChange } from './edits';
import { firstWallFrom, type Point, wallColumns } from './geometry';
import type { Viewport } from './preview';

/** A drag up or down strays this far sideways without moving its wall. */
const STRAY_COLUMNS = 2;

export interface Handle {
  /** The index of the wall that it belongs to. */
  readonly index: number;
  readonly kind: 'wall' | 'top' | 'bottom' | 'bone';
}

/** Null in open air. `world` is the viewport's, and `least` the smallest target that this pointer can hit. */
export function handleAt(world: FactoryWorld, viewport: Viewport, point: Point, least: Size): Handle | null {
  const { Position, Glyphs, Bone } = world.components;
  const { walls } = viewport.course;
  const columns = wallColumns(world.table, walls);
  const covers = (start: number, length: number, leastLength: number, at: number): boolean =>
    Math.abs(at - start - length / 2) <= Math.max(length, leastLength) / 2;

  for (const pickup of world.queries.pickups) {
    const left = viewport.scroll + Position.x[pickup] / CELL;
    const isOn =
      covers(left, Glyphs.width[pickup], least.columns, point.column) &&
      covers(Position.y[pickup] / CELL, Glyphs.height[pickup], least.rows, point.row);
    if (isOn) return { index: firstWallFrom(columns, left), kind: hasComponent(world, pickup, Bone) ? 'bone' : 'wall' };
  }

  const index = columns.findIndex((left) => covers(left, world.table.walls.width, least.columns, point.column));
  if (index < 0) return null;
  // An edge is held by the solid side of its lip, which leaves the whole gap for moving the wall.
  const top = gapTop(walls[index]);
  if (point.row < top && point.row >= top - least.rows) return { index, kind: 'top' };
  const end = top + walls[index].height;
  return { index, kind: point.row >= end && point.row < end + least.rows ? 'bottom' : 'wall' };
}

/** The change to a wall, from how it was when the drag began, after the pointer has moved so far. */
export function dragged(wall: Wall, { kind }: Handle, moved: Size): WallChange {
  const rows = Math.round(moved.rows);
  if (kind === 'bone') return { bone: (wall.bone ?? wall.gap) + rows };
  if (kind === 'wall') {
    const columns = Math.abs(moved.columns) > STRAY_COLUMNS ? moved.columns : 0;
    return { gap: wall.gap + rows, spacing: wall.spacing + columns };
  }
  const { row, height } = COURSE_LIMITS;
  let top = gapTop(wall);
  let end = top + wall.height;
  if (kind === 'top') top = clamp(top + rows, row.least, end - height.least);
  else end = clamp(end + rows, top + height.least, row.most + 1);
  return { gap: top + Math.floor((end - top) / 2), height: end - top };
}

/** The index, the gap and the spacing of a new wall whose gap is at a point. */
export function newWallAt(
  table: FactoryTable,
  walls: readonly Wall[],
  { column, row }: Point,
): { index: number; gap: number; spacing: number } {
  const columns = wallColumns(table, walls);
  const index = firstWallFrom(columns, column);
  const spacing = column - table.walls.width / 2 - (columns[index - 1] ?? table.walls.startColumn);
  return { index, gap: Math.floor(row), spacing };
}
