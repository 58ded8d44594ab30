import { emit } from '../../../components/world/world';
import { cells } from '../../../core/units';
import type { FactoryWorld } from '../components';
import { distancePast, swingAt } from '../machines/motion';

/** Swings sliding walls up and down. They keep swinging unseen in Magic time, and come back where they should be. */
export function slide(world: FactoryWorld): void {
  const { table } = world;
  const { Position, Glyphs, Slider, Press } = world.components;
  for (const entity of world.queries.sliders) {
    const [rows, x, lastX] = [Slider.rows[entity], Position.x[entity], Position.lastX[entity]];
    // Only the change is added, so that a jaw can slide with its wall and stamp as well.
    Position.y[entity] += swingAt(table, rows, x) - swingAt(table, rows, lastX);

    const lastTurn = -cells(table.slides.swingColumns / 4);
    const isTurning = distancePast(table, lastX) < lastTurn && distancePast(table, x) >= lastTurn;
    if (isTurning && !Glyphs.hidden[entity] && Press.rows[entity] === 0) emit(world, 'slid', rows, entity);
  }
}
