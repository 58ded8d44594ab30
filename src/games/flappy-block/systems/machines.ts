import type { FactoryWorld } from '../components';
import { blow } from './blow';
import { chase } from './chase';
import { press } from './press';
import { slide } from './slide';

/** The machines' systems, in order. */
export function machines(world: FactoryWorld): void {
  slide(world);
  press(world);
  blow(world);
  chase(world);
}
