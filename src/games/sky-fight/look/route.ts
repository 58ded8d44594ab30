import { seconds, TICKS_PER_SECOND } from '../../../core/units';
import type { Scenery } from '../../../scenes/draw/scenery';
import { isAce, type SkyWorld } from '../components';
import { sectorNumberAt, sectorOf } from '../sectors';
import { CLASSIC_STOPS } from '../stops';
import { placeOf } from './landscape';

/** Classic's stops, and then one for each of Ace's sectors. Each is fetched only as a run nears it. */
export const PLACES: Scenery<SkyWorld>['places'] = [
  () => import('./places/sea'),
  () => import('./places/city'),
  () => import('./places/mountains'),
  () => import('./places/night'),
  () => import('./places/freight-lanes'),
  () => import('./places/hawk-ridge'),
  () => import('./places/ballroom'),
  () => import('./places/convoy'),
  () => import('./places/hailstorm'),
  () => import('./places/crosswinds'),
  () => import('./places/anvil'),
  () => import('./places/thin-air'),
].map((load, index) => async () => placeOf((await load()).LANDSCAPE, (world) => firstSecondAt(world, index)));

export function placeIndex(world: SkyWorld): number {
  if (!isAce(world)) return CLASSIC_STOPS.findLastIndex(({ second }) => seconds(second) <= world.tick);
  const { ace } = world.table;
  return CLASSIC_STOPS.length + ace.sectors.indexOf(sectorOf(ace, sectorNumberAt(ace, world.tick)));
}

function firstSecondAt(world: SkyWorld, index: number): number {
  if (!isAce(world)) return CLASSIC_STOPS[index]?.second ?? 0;
  return ((index - CLASSIC_STOPS.length) * world.table.ace.sectorTicks) / TICKS_PER_SECOND;
}
