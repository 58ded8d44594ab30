import { hasComponent } from 'bitecs';
import { dropEntity } from '../components/row-queue';
import { type Contact, type EventTypeOf, emit, finish, type World } from '../components/world/world';
import { CELL } from '../core/units';

/** Settles the tick: a hazard that was touched ends the run, a pickup is removed, and the score may win or lose. */
export function score(world: World): void {
  const { Hazard, Pickup } = world.components;
  for (const contact of world.contacts) {
    if (hasComponent(world, contact.entity, Hazard)) crash(world, contact);
    else if (hasComponent(world, contact.entity, Pickup)) dropEntity(world, contact.entity);
  }
  const { winAt, loseAt } = world.config;
  if (winAt !== undefined && world.score >= winAt) finish(world, 'won');
  if (loseAt !== undefined && world.score <= loseAt) finish(world, 'lost');
}

/** Adds points, or takes them away, and reports why. */
export function addScore<Own extends World>(world: Own, points: number, why: EventTypeOf<Own>): void {
  world.score += points;
  emit(world, why, points);
}

function crash(world: World, { entity, column, row }: Contact): void {
  if (world.outcome !== null) return;
  const { Position } = world.components;
  const x = Position.x[entity] / CELL + column + 0.5;
  const y = Position.y[entity] / CELL + row + 0.5;
  world.events.push({ type: 'crashed', x, y, amount: 0 });
  finish(world, 'lost');
}
