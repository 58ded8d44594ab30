import type { EntityId } from 'bitecs';
import { emit, type World } from '../components/world';
import { MAGIC } from '../core/input';
import { CELL } from '../core/units';

/** Magic time: earns charges, spends one on request, and hides the level while it lasts. */
export function magic(world: World): void {
  const { Magic, Glyphs } = world.components;
  const { player } = world;
  if (world.tick % Magic.rechargeTicks[player] === 0) {
    Magic.charges[player]++;
    emit(world, 'charged');
  }
  if (Magic.ticksLeft[player] > 0) runDown(world);
  else if (world.input & MAGIC && Magic.charges[player] > 0) begin(world);

  if (Magic.ticksLeft[player] > 0) for (const entity of world.queries.vanishing) Glyphs.hidden[entity] = 1;
}

/** Whether a thing will be far enough ahead, when Magic time ends, to come back fairly. */
export function willReturn(world: World, entity: EntityId): boolean {
  const { Magic, Position, Glyphs, Pace } = world.components;
  const { player } = world;
  const ahead = Position.x[entity] - Position.x[player] - Glyphs.width[player] * CELL;
  return ahead >= (Magic.ticksLeft[player] + Magic.clearTicks[player]) * Pace.now[world.stage];
}

function begin(world: World): void {
  const { Magic } = world.components;
  Magic.charges[world.player]--;
  Magic.spent[world.player]++;
  Magic.ticksLeft[world.player] = Magic.durationTicks[world.player];
  emit(world, 'magic');
}

function runDown(world: World): void {
  const { Magic, Glyphs } = world.components;
  const ticksLeft = --Magic.ticksLeft[world.player];
  if (ticksLeft === Magic.warningTicks[world.player]) emit(world, 'magic-ending');
  if (ticksLeft > 0) return;
  for (const entity of world.queries.vanishing) Glyphs.hidden[entity] = willReturn(world, entity) ? 0 : 1;
  emit(world, 'magic-over');
}
