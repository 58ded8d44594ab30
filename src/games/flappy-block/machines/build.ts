import type { EntityId } from 'bitecs';
import { attach, createEntity, touchable } from '../../../components/world/entities';
import { artOf } from '../../../core/art';
import { cells, perSecond } from '../../../core/units';
import { carry } from '../carry';
import type { FactoryWorld } from '../components';
import { gapTop, type Wall } from '../courses/course';
import { jawRows, strokeAt, swingAt } from './motion';

/** Adds whichever machines a course gives a wall, whose entity has just been made. */
export function addMachines(world: FactoryWorld, wall: Wall, entity: EntityId): void {
  const x = world.components.Position.x[entity];
  const rows = jawRows(world.table, wall);
  const parts = rows === 0 ? [entity] : [entity, addJaw(world, wall, rows, x)];
  if (wall.slide) for (const part of parts) makeSlide(world, part, wall.slide);
  if (wall.fan) addFan(world, wall.fan, wall.spacing, x);
}

/** It starts level with the box, and reaches in from beyond the left edge. */
export function addClaw(world: FactoryWorld): void {
  const { shapes, claw, box } = world.table;
  const x = cells(claw.restColumn - shapes.claw.width);
  createEntity(world, { Hazard: {}, Claw: {}, ...touchable(world, 'claw', shapes.claw, x, cells(box.startRow - 0.5)) });
}

function makeSlide(world: FactoryWorld, entity: EntityId, rows: number): void {
  attach(world, entity, { Slider: { rows } });
  shift(world, entity, swingAt(world.table, rows, world.components.Position.x[entity]));
}

/** At rest it lies within the wall, with its teeth flush with the gap. */
function addJaw(world: FactoryWorld, wall: Wall, rows: number, x: number): EntityId {
  const { width } = world.table.walls;
  const shaft = new Array<string>(Math.abs(rows)).fill('H'.repeat(width));
  const art = artOf(rows > 0 ? [...shaft, 'V'.repeat(width)] : ['A'.repeat(width), ...shaft]);
  const row = rows > 0 ? gapTop(wall) - art.height : gapTop(wall) + wall.height;
  const jaw = carry(world, 'jaw', art, x, row, { Hazard: {}, Vanishing: {}, Press: { rows } });
  shift(world, jaw, strokeAt(world.table, rows, x));
  return jaw;
}

/** A grille in the ceiling or the floor, as wide as its draught. */
function addFan(world: FactoryWorld, strength: number, spacing: number, wallX: number): void {
  const { fans, walls, board } = world.table;
  const open = spacing - walls.width;
  const clear = Math.min(fans.clearColumns, Math.floor(open / 4));
  const width = Math.min(fans.mostColumns, open - 2 * clear);
  const grille = artOf([(strength > 0 ? '↓' : '↑').repeat(width)]);
  const x = wallX - cells(clear + width);
  const push = perSecond(strength * fans.rowsPerSecond);
  carry(world, 'fan', grille, x, strength > 0 ? 0 : board.rows - 1, { Vanishing: {}, Fan: { push } });
}

function shift({ components: { Position } }: FactoryWorld, entity: EntityId, distance: number): void {
  Position.y[entity] += distance;
  Position.lastY[entity] += distance;
}
