import { seconds, TICKS_PER_SECOND } from '../../../core/units';
import { goalWords } from '../../../scenes/draw/goal';
import { drawnY, type View } from '../../../scenes/draw/view';
import { isAce, type SkyWorld } from '../components';
import { sectorNumberAt, sectorOf } from '../sectors';

/** A line comes down more slowly than any plane, so that it isn't taken for one. */
const LINE_ROWS_PER_SECOND = 8;
const SECTOR_NAMED_TICKS = seconds(3);

/** Classic: each medal and the record is a line across the sky, which meets the plane's nose as it is reached. */
export function drawGoalLines(view: View<SkyWorld>): void {
  const { painter, inks, world, blend, goals, columnsShown, wordScale } = view;
  const ticksPerPoint = world.components.Odometer.ticksPerPoint[world.player];
  const scale = Math.max(2, wordScale);
  for (const goal of goals) {
    const secondsAway = (goal.score * ticksPerPoint - (world.tick - 1 + blend)) / TICKS_PER_SECOND;
    const y = drawnY(world, world.player, blend) - secondsAway * LINE_ROWS_PER_SECOND - 0.5;
    if (y < 0 || y > world.table.board.rows + scale) continue;
    const isRecord = goal.name === 'record';
    // The record's name stands at the other end, since it may come together with a medal's.
    const label = `${goal.name.toUpperCase()} ${isRecord ? goal.score - 1 : goal.score} m`;
    const x = isRecord ? columnsShown - 2 - label.length * painter.glyphColumns(scale) : 2;
    painter.text('─ '.repeat(columnsShown / 2), 0, y, inks.text, 0.45);
    painter.text(label, x, y + 0.3 - painter.glyphRows(scale), inks.text, 0.7, scale);
  }
}

/** Ace's sign: a new sector's name, and then the next goal. Its points aren't distance, so no line can show that. */
export function signFor({ world, goals }: View<SkyWorld>): string[] {
  if (!isAce(world)) return [];
  const { ace } = world.table;
  if (world.tick % ace.sectorTicks >= SECTOR_NAMED_TICKS) return goalWords(goals, world.score);
  const sector = sectorNumberAt(ace, world.tick);
  return [`SECTOR ${sector}`, sectorOf(ace, sector).name];
}
