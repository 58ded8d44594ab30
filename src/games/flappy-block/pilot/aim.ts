import type { EntityId, QueryResult } from 'bitecs';
import { NOBODY } from '../../../components/world';
import { CELL, cells } from '../../../core/units';
import type { FactoryWorld } from '../components';

/** The height of the next gap, or of a nearer pickup when greedy. With neither in sight, the middle of the board. */
export function aim(world: FactoryWorld, greedy: boolean): number {
  const { Position } = world.components;
  const wall = nextOf(world, world.queries.solidWalls);
  const pickup = greedy ? nextOf(world, world.queries.pickups) : NOBODY;
  if (pickup !== NOBODY && (wall === NOBODY || Position.x[pickup] < Position.x[wall])) return middleOf(world, pickup);
  return wall === NOBODY ? cells(world.table.board.rows / 2) : middleOfGap(world, wall);
}

export function isBehind(world: FactoryWorld, entity: EntityId, byDistance = 0): boolean {
  const { Position, Glyphs } = world.components;
  return Position.x[entity] + Glyphs.width[entity] * CELL + byDistance <= Position.x[world.player];
}

export function middleOf(world: FactoryWorld, entity: EntityId): number {
  const { Position, Glyphs } = world.components;
  return Position.y[entity] + (Glyphs.height[entity] * CELL) / 2;
}

function nextOf(world: FactoryWorld, entities: QueryResult): EntityId {
  const { Position } = world.components;
  let next = NOBODY;
  for (const entity of entities) {
    if (!isBehind(world, entity) && (next === NOBODY || Position.x[entity] < Position.x[next])) next = entity;
  }
  return next;
}

function middleOfGap(world: FactoryWorld, wall: EntityId): number {
  const { Position, Glyphs } = world.components;
  const text = Glyphs.text[wall];
  const rowLength = Glyphs.width[wall] + 1;
  const [top, bottom] = [Math.floor(text.indexOf(' ') / rowLength), Math.ceil(text.lastIndexOf(' ') / rowLength)];
  return Position.y[wall] + cells((top + bottom) / 2);
}
