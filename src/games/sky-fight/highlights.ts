import { hasComponent } from 'bitecs';
import { cells, seconds } from '../../core/units';
import { findContact } from '../../systems/collision';
import type { SkyWorld } from './components';

const WORTH: Readonly<Partial<Record<string, number>>> = { grazed: 1, cut: 2 };
/** A second this close to a plane, or inside a carrier, is worth so many grazes. */
const CLOSE = { reachX: cells(5), reachY: cells(2), plane: 1, carrier: 4 };

/** A string of grazes and cuts, and in Classic, which has neither, close calls. */
export function worthWatching(world: SkyWorld): number {
  const near = world.queries.hazards.find(
    (plane) => findContact(world, world.player, plane, CLOSE.reachX, CLOSE.reachY) !== null,
  );
  const closeness =
    near === undefined ? 0 : CLOSE[hasComponent(world, near, world.components.HullSection) ? 'carrier' : 'plane'];
  return world.events.reduce((sum, { type }) => sum + (WORTH[type] ?? 0), closeness / seconds(1));
}
