import type { EntityId } from 'bitecs';
import { attach, type Blueprint, createEntity, touchable } from '../../components/world/entities';
import type { Art } from '../../core/art';
import { cells } from '../../core/units';
import type { FactoryWorld } from './components';

/** Makes a thing that comes from the right with the level. */
export function carry(
  world: FactoryWorld,
  ink: string,
  art: Art,
  x: number,
  row: number,
  extras: Blueprint<FactoryWorld>,
): EntityId {
  const entity = createEntity(world, touchable(world, ink, art, x, cells(row)));
  attach(world, entity, extras);
  attach(world, entity, { Velocity: { x: -world.components.Pace.now[world.spawner] }, Carried: {} });
  return entity;
}
