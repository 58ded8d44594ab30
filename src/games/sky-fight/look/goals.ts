import { TICKS_PER_SECOND } from '../../../core/units';
import { nextGoal } from '../../../scenes/draw/goal';
import { drawnX, drawnY, type View } from '../../../scenes/draw/view';
import type { SkyWorld } from '../components';

/** A line comes down more slowly than any plane, so that it isn't taken for one. */
const LINE_ROWS_PER_SECOND = 8;
/** Ace's marker sets off from this row, below the score line. */
const MARKER_TOP = 5;
/** With so few points to go, they are counted down above the plane instead. */
const NEAR_POINTS = 400;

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
    const ink = isRecord ? inks.accent : inks.reward;
    // The record's name stands at the other end, since it may come together with a medal's.
    const label = `${goal.name.toUpperCase()} ${isRecord ? goal.score - 1 : goal.score} m`;
    const x = isRecord ? columnsShown - 2 - label.length * painter.glyphColumns(scale) : 2;
    painter.text('─ '.repeat(columnsShown / 2), 0, y, ink, 0.7);
    painter.text(label, x, y + 0.3 - painter.glyphRows(scale), ink, 1, scale);
  }
}

/** Ace: points aren't distance, so a marker at each side comes down toward the plane as the score nears the next goal. */
export function drawGoalMarker(view: View<SkyWorld>): void {
  const { painter, inks, world, blend, goals, columnsShown, wordScale } = view;
  const goal = nextGoal(goals, world.score);
  if (!goal || world.outcome !== null) return;
  const scale = Math.max(1.5, wordScale);
  const glyphColumns = painter.glyphColumns(scale);
  const noseRow = drawnY(world, world.player, blend);
  const ink = goal.name === 'record' ? inks.accent : inks.reward;
  const name = goal.name.toUpperCase();
  const toGo = goal.score - world.score;
  if (toGo > NEAR_POINTS) {
    const y = MARKER_TOP + (noseRow - MARKER_TOP) * goal.shareDone;
    painter.text(`─ ${name}`, 0, y, ink, 0.75, scale);
    painter.text(`${name} ─`, columnsShown - (name.length + 2) * glyphColumns, y, ink, 0.75, scale);
    return;
  }
  // In tens, so that the number can be read.
  const words = `${Math.ceil(toGo / 10) * 10} to ${name}`;
  const half = (words.length * glyphColumns) / 2;
  const middle = drawnX(world, world.player, blend) + world.components.Glyphs.width[world.player] / 2;
  painter.centred(words, Math.max(half, Math.min(columnsShown - half, middle)), noseRow - 6, ink, 0.9, scale);
}
