import { nextGoal } from '../../../scenes/draw/goal';
import type { View } from '../../../scenes/draw/view';
import type { MoneyWorld } from '../components';
import { SMALL } from './small';

/** Points aren't distance, so a marker on each wall comes down to the basket as the score nears the next goal. */
export function drawGoalMarker({ painter, inks, world, goals, columnsShown, wordScale }: View<MoneyWorld>): void {
  const goal = nextGoal(goals, world.score);
  if (!goal || world.outcome !== null) return;
  const y = 1.5 + (world.table.sky.rows - 2.5) * goal.shareDone;
  const toGo = goal.score - world.score;
  const name = goal.name.toUpperCase();
  const isInReach = world.components.Load.amount[world.player] >= toGo;
  // Scores are multiples of ten.
  const words = isInReach ? `BANK FOR ${name}` : `${name} in ${Math.ceil(toGo / 10) * 10}`;
  const scale = Math.max(SMALL, wordScale * 0.75);
  const alpha = isInReach ? 1 : 0.7;
  // Until it is urgent, the words stand at one wall only and leave the sky clear.
  const atRight = isInReach ? `${words} ─` : '──';
  painter.text(`─ ${words}`, 1, y, inks.special, alpha, scale);
  painter.text(atRight, columnsShown - 1 - atRight.length * painter.glyphColumns(scale), y, inks.special, alpha, scale);
}
