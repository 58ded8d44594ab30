import { type EntityId, hasComponent, type QueryResult } from 'bitecs';
import { NOBODY } from '../../../components/world/world';
import { CELL, cells } from '../../../core/units';
import { REACTION_TICKS } from '../../../pilot/limits';
import { wasInView } from '../../../pilot/planning-world';
import type { FactoryWorld } from '../components';
import { swingAt } from '../machines/motion';

/** A box that bobs this far from the claw's middle stays clear of it. */
const CLAW_CLEARANCE = cells(6);

/** The height to bob at: that of the next goal, allowing for fans, or the nearest that is clear of a lunging claw. */
export function aim(world: FactoryWorld, greedy: boolean, marked?: number): number {
  const goal = nextGoal(world, greedy, marked) - driftAhead(world);
  const [claw] = world.queries.claws;
  if (claw === undefined || world.components.Claw.ticksLeft[claw] === 0) return goal;
  const line = middleOf(world, claw);
  const [above, below] = [Math.min(goal, line - CLAW_CLEARANCE), Math.max(goal, line + CLAW_CLEARANCE)];
  const isRoomAbove = above >= CLAW_CLEARANCE - CELL;
  const isRoomBelow = below <= cells(world.table.board.rows + 1) - CLAW_CLEARANCE;
  return isRoomAbove && (goal < line || !isRoomBelow) ? above : below;
}

/**
 * Classic's seeded walls are evenly spaced and stand still, so the marker's gap tells all there is to know of the next one.
 * Elsewhere it tells neither how far off the wall is nor what machines it has, and is only something to aim at.
 */
export function markedColumns(world: FactoryWorld, entity: EntityId): number {
  const { course, endless, walls } = world.table;
  return !course && !endless && hasComponent(world, entity, world.components.Milestone) ? walls.spacing : 0;
}

/** The height of the gap that the marker at a narrow view's edge has shown for long enough to be seen, if any. */
export function markedGap(world: FactoryWorld, viewColumns: number): number | undefined {
  const isMarked = (wall: EntityId): boolean =>
    wasInView(world, wall, REACTION_TICKS) && !wasInView(world, wall, REACTION_TICKS, viewColumns);
  const wall = nextOf(world, [...world.queries.solidWalls].filter(isMarked));
  if (wall === NOBODY) return undefined;
  // A sliding gap has moved since the pilot saw its marker.
  const { Position, Velocity, Slider } = world.components;
  const swing = (ticksAgo: number): number =>
    swingAt(world.table, Slider.rows[wall], Position.x[wall] - Velocity.x[wall] * ticksAgo);
  return middleOfOpening(world, wall) - swing(0) + swing(REACTION_TICKS);
}

/** The height of the next gap, or of a nearer pickup when greedy. With neither in sight, the marker's or the middle. */
function nextGoal(world: FactoryWorld, greedy: boolean, marked = cells(world.table.board.rows / 2)): number {
  const { Position } = world.components;
  const wall = nextOf(world, world.queries.solidWalls);
  const pickup = greedy ? nextOf(world, world.queries.pickups) : NOBODY;
  if (pickup !== NOBODY && (wall === NOBODY || Position.x[pickup] < Position.x[wall])) return middleOf(world, pickup);
  return wall === NOBODY ? marked : middleOfGap(world, wall);
}

/** How far a draught will shift the middle of a bob, if the box will be in one when a jump made now is at its top. */
function driftAhead(world: FactoryWorld): number {
  const { Position, Velocity, Glyphs, Fan } = world.components;
  const { jumpTicks } = world.table.box;
  for (const fan of world.queries.fans) {
    const inside = Position.x[world.player] - Position.x[fan] - Velocity.x[fan] * jumpTicks;
    if (inside >= 0 && inside < Glyphs.width[fan] * CELL) return (Fan.push[fan] * jumpTicks) / 2;
  }
  return 0;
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

/** Where it will be as the box goes through: back from its swing, and narrowed by any press. */
function middleOfGap(world: FactoryWorld, wall: EntityId): number {
  const { Position, Slider, Press } = world.components;
  let middle = middleOfOpening(world, wall);
  if (Slider.rows[wall] !== 0) middle -= swingAt(world.table, Slider.rows[wall], Position.x[wall]);
  for (const jaw of world.queries.presses) {
    if (Position.x[jaw] === Position.x[wall]) middle += cells(Press.rows[jaw] / 2);
  }
  return middle;
}

function middleOfOpening(world: FactoryWorld, wall: EntityId): number {
  const { Position, Glyphs } = world.components;
  const text = Glyphs.text[wall];
  const rowLength = Glyphs.width[wall] + 1;
  const [top, bottom] = [Math.floor(text.indexOf(' ') / rowLength), Math.ceil(text.lastIndexOf(' ') / rowLength)];
  return Position.y[wall] + cells((top + bottom) / 2);
}
