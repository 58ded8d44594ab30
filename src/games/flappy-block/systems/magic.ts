import type { EntityId } from 'bitecs';
import { emit } from '../../../components/world/world';
import { MAGIC } from '../../../core/input';
import { CELL } from '../../../core/units';
import type { FactoryWorld } from '../components';

/** Magic time: earns charges, spends one on request, and hides the level while it lasts. */
export function magic(world: FactoryWorld): void {
  const { Magic, Glyphs } = world.components;
  for (const player of world.queries.withMagic) {
    if (world.tick % Magic.rechargeTicks[player] === 0) {
      Magic.charges[player]++;
      emit(world, 'charged');
    }
    if (Magic.ticksLeft[player] > 0) runDown(world, player);
    else if (world.input & MAGIC && Magic.charges[player] > 0) begin(world, player);

    if (Magic.ticksLeft[player] > 0) for (const entity of world.queries.vanishing) Glyphs.hidden[entity] = 1;
  }
}

/** Whether a thing will be far enough ahead, when Magic time ends, to come back fairly. */
export function willReturn(world: FactoryWorld, entity: EntityId): boolean {
  const { Magic, Position, Glyphs, Pace } = world.components;
  const { player } = world;
  const ahead = Position.x[entity] - Position.x[player] - Glyphs.width[player] * CELL;
  return ahead >= (Magic.ticksLeft[player] + Magic.clearTicks[player]) * Pace.now[world.spawner];
}

function begin(world: FactoryWorld, player: EntityId): void {
  const { Magic } = world.components;
  Magic.charges[player]--;
  Magic.spent[player]++;
  Magic.ticksLeft[player] = Magic.durationTicks[player];
  emit(world, 'magic');
}

function runDown(world: FactoryWorld, player: EntityId): void {
  const { Magic, Glyphs } = world.components;
  const ticksLeft = --Magic.ticksLeft[player];
  if (ticksLeft === Magic.warningTicks[player]) emit(world, 'magic-ending');
  if (ticksLeft > 0) return;
  for (const entity of world.queries.vanishing) Glyphs.hidden[entity] = willReturn(world, entity) ? 0 : 1;
  emit(world, 'magic-over');
}
