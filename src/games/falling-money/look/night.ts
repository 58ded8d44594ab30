import { seconds } from '../../../core/units';
import type { Scenery } from '../../../scenes/draw/scenery';
import { isRush, type MoneyWorld } from '../components';

/** From dusk to dawn. */
export const PLACES: Scenery['places'] = [
  async () => (await import('./places/dusk')).PLACE,
  async () => (await import('./places/fair')).PLACE,
  async () => (await import('./places/harbour')).PLACE,
  async () => (await import('./places/city')).PLACE,
  async () => (await import('./places/observatory')).PLACE,
  async () => (await import('./places/viaduct')).PLACE,
  async () => (await import('./places/windmill')).PLACE,
  async () => (await import('./places/dawn')).PLACE,
];

const CITY = 3;
const CLASSIC_PLACE_TICKS = seconds(30);

/** Rush has a place for each shift, and stays at dawn. Classic starts in the city, and goes round by the clock. */
export function placeIndex(world: MoneyWorld): number {
  if (isRush(world)) return Math.min(world.components.Shift.number[world.player], PLACES.length) - 1;
  return CITY + Math.floor(world.tick / CLASSIC_PLACE_TICKS);
}
