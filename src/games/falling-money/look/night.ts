import { seconds } from '../../../core/units';
import type { Scenery } from '../../../scenes/draw/scenery';
import { isRush, type MoneyWorld } from '../components';

/** From dusk to dawn. */
export const PLACES: Scenery['places'] = [
  () => import('./places/dusk'),
  () => import('./places/fair'),
  () => import('./places/harbour'),
  () => import('./places/city'),
  () => import('./places/observatory'),
  () => import('./places/viaduct'),
  () => import('./places/windmill'),
  () => import('./places/dawn'),
].map((load) => async () => (await load()).PLACE);

const CITY = 3;
const CLASSIC_PLACE_TICKS = seconds(30);

/** Rush has a place for each shift, and stays at dawn. Classic starts in the city, and goes round by the clock. */
export function placeIndex(world: MoneyWorld): number {
  if (isRush(world)) return Math.min(world.components.Shift.number[world.player], PLACES.length) - 1;
  return CITY + Math.floor(world.tick / CLASSIC_PLACE_TICKS);
}
