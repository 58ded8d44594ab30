import type { EntityId } from 'bitecs';
import { emit, type World } from '../components/world/world';
import { ACTION, directionOf } from '../core/input';
import { CELL, clamp } from '../core/units';

/** Turns the tick's input into movement, in whichever ways the player can move. */
export function input(world: World): void {
  const { steered, steppers, gliders, jumpers } = world.queries;
  for (const entity of steered) hold(world, entity);
  for (const entity of steppers) step(world, entity);
  for (const entity of gliders) glide(world, entity);
  if (world.input & ACTION) for (const entity of jumpers) jump(world, entity);
}

/** Moves sideways, no further than the edges. */
export function slide(world: World, entity: EntityId, distance: number): void {
  const { Position, Steering } = world.components;
  Position.x[entity] = clamp(Position.x[entity] + distance, Steering.leftmost[entity], Steering.rightmost[entity]);
}

function hold(world: World, entity: EntityId): void {
  const { Steering } = world.components;
  const direction = directionOf(world.input);
  Steering.heldTicks[entity] = direction === Steering.held[entity] ? Steering.heldTicks[entity] + 1 : 0;
  Steering.held[entity] = direction;
}

function step(world: World, entity: EntityId): void {
  const { Steering, Stepping } = world.components;
  const heldTicks = Steering.heldTicks[entity];
  const pastDelay = heldTicks - Stepping.delayTicks[entity];
  const repeats = pastDelay >= 0 && pastDelay % Stepping.repeatTicks[entity] === 0;
  if (heldTicks === 0 || repeats) slide(world, entity, Steering.held[entity] * CELL);
}

function glide(world: World, entity: EntityId): void {
  const { Position, Steering, Gliding } = world.components;
  const speed = Gliding.speed[entity];
  if (Steering.held[entity] !== 0) {
    Gliding.heading[entity] = Steering.held[entity];
    slide(world, entity, Steering.held[entity] * speed);
    return;
  }
  // After the key is let go it glides on to the next whole column, so the briefest tap moves exactly one.
  const past = Position.x[entity] % CELL;
  if (past === 0) return;
  slide(world, entity, Gliding.heading[entity] < 0 ? -Math.min(speed, past) : Math.min(speed, CELL - past));
}

function jump(world: World, entity: EntityId): void {
  const { Velocity, Jumping, Gravity } = world.components;
  Velocity.y[entity] = -Gravity.direction[entity] * Jumping.speed[entity];
  Gravity.floatTicks[entity] = 0;
  emit(world, 'jumped');
}
