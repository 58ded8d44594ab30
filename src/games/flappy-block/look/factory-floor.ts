import { TICKS_PER_SECOND } from '../../../core/units';
import { faded, SCENERY_STRENGTH } from '../../../scenes/inks';
import type { Place } from '../../../scenes/scenery';
import type { FactoryWorld } from '../components';
import type { FactoryTable } from '../tables';
import { brickwork, drawMachinery } from './machinery';

export const FACTORY_FLOOR: Place<FactoryWorld> = {
  name: 'factory floor',

  inks(palette) {
    const scenery = (strength: number): string => faded(palette, palette.scenery, strength);
    return {
      machine: { colour: scenery(SCENERY_STRENGTH.far + 0.06), fill: scenery(0.06) },
      pane: { colour: scenery(SCENERY_STRENGTH.far), fill: faded(palette, palette.hazards[2], 0.05) },
    };
  },

  around({ painter, inks, columnsShown }, edges) {
    painter.picture(brickwork(inks, columnsShown, edges), Math.floor(edges.left), Math.floor(edges.top));
  },

  behind(view) {
    drawMachinery(view, travelledColumns(view.world.table, view.playSeconds));
  },
};

/** How far the walls have come: near enough, for scenery. */
function travelledColumns({ walls }: FactoryTable, seconds: number): number {
  const { first, top } = walls.columnsPerSecond;
  const rampSeconds = walls.topSpeedTicks / TICKS_PER_SECOND;
  const rising = Math.min(seconds, rampSeconds);
  return first * rising + ((top - first) * rising * rising) / (2 * rampSeconds) + top * (seconds - rising);
}
