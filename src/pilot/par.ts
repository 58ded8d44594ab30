import type { Setup } from '../games/mode';
import { fly } from './pilot';

/** Par for a sky of Falling Money: the time that the pilot takes to win it. */
export function parTicks(setup: Setup): number {
  return fly(setup).world.tick;
}
