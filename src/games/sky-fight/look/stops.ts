import { TICKS_PER_SECOND } from '../../../core/units';
import { isAce, type SkyWorld } from '../components';

/** The seconds at which Classic reaches the sea, the city, the mountains and the night. */
export const CLASSIC_STOPS = [0, 30, 80, 130];

/** The second at which a run first reaches a stop on its mode's route. Ace's stops are its sectors. */
export function secondOfStop(world: SkyWorld, stop: number): number {
  return isAce(world) ? (stop * world.table.ace.sectorTicks) / TICKS_PER_SECOND : (CLASSIC_STOPS[stop] ?? 0);
}
