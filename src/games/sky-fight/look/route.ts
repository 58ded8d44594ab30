import { seconds } from '../../../core/units';
import type { Scenery } from '../../../scenes/draw/scenery';
import { isAce, type SkyWorld } from '../components';
import { sectorNumberAt, sectorOf } from '../sectors';
import { CLASSIC_STOPS } from './stops';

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
].map((load) => async () => (await load()).PLACE);

export function placeIndex(world: SkyWorld): number {
  if (!isAce(world)) return CLASSIC_STOPS.findLastIndex((second) => seconds(second) <= world.tick);
  const { ace } = world.table;
  return CLASSIC_STOPS.length + ace.sectors.indexOf(sectorOf(ace, sectorNumberAt(ace, world.tick)));
}
