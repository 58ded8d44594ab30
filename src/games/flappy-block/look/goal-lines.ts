import { nodesOf } from '../../../components/row-queue';
import { drawnX, type View } from '../../../scenes/draw/view';
import type { FactoryWorld } from '../components';

/**
 * A tape from ceiling to floor for each medal, the record and the end of a course. It stands just behind the wall
 * that earns it, so that the box's nose reaches it as that wall scores.
 */
export function drawGoalLines(view: View<FactoryWorld>): void {
  const { world, goals, blend, columnsShown } = view;
  const { walls, shapes, course } = world.table;
  const standing = nodesOf(world, world.spawner);
  const { passed } = world.components.Milestone;
  const firstScore = world.score - standing.filter((wall) => passed[wall]).length + 1;
  for (const [index, wall] of standing.entries()) {
    const score = firstScore + index;
    const names = goals.filter((goal) => goal.score === score).map(({ name }) => name.toUpperCase());
    if (score === course?.walls.length) names.push('EXIT');
    const x = drawnX(world, wall, blend) + walls.width + shapes.bailey.width;
    if (names.length > 0 && x < columnsShown) drawTape(view, names.join(' '), x, score <= world.score);
  }
}

/** Its name runs down it, at the top and again at the bottom. */
function drawTape({ painter, inks, world }: View<FactoryWorld>, name: string, x: number, isPassed: boolean): void {
  const rows = world.table.board.rows - 2;
  const label = `│ ${name} `;
  const tape = `${label.padEnd(rows - label.length, isPassed ? ' ' : '│')} ${name} │`;
  painter.text([...tape.slice(0, rows)].join('\n'), x, 1, inks.accent, isPassed ? 0.5 : 0.9);
}
