import type { FactoryWorld } from '../components';
import { blow } from './blow';
import { chase } from './chase';
import { press } from './press';
import { slide } from './slide';

/** The machines' systems, in order. Only courses and rooms have machines, so a seeded level skips them. */
export function machines(world: FactoryWorld): void {
  if (!world.table.course) return;
  slide(world);
  press(world);
  blow(world);
  chase(world);
}
