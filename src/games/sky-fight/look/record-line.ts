import { TICKS_PER_SECOND } from '../../../core/units';
import { drawnY, type View } from '../../../scenes/view';

/** The record comes down the sky at about the speed of a slow plane. */
const RECORD_ROWS_PER_SECOND = 9;

/** A line across the sky that reaches the player just as the record distance is reached. */
export function drawRecordLine({ painter, inks, world, blend, record, columnsShown, wordScale }: View): void {
  if (!record || record - world.score < -100) return;
  const ticksPerPoint = world.components.Odometer.ticksPerPoint[world.player];
  const partTicks = (world.tick % ticksPerPoint) + blend;
  const secondsAway = ((record - world.score) * ticksPerPoint - partTicks) / TICKS_PER_SECOND;
  const y = drawnY(world, world.player, blend) - secondsAway * RECORD_ROWS_PER_SECOND;
  if (y < 0) return;
  painter.text('─ '.repeat(columnsShown / 2), 0, y, inks.accent, 0.7);
  painter.text(`RECORD ${record}`, 2, y - 1.6, inks.accent, 1, Math.max(2, wordScale));
}
