import { emit } from '../../../components/world/world';
import { cells } from '../../../core/units';
import type { FactoryWorld } from '../components';
import { sinceBeat, strokeAt } from '../machines/motion';

/** Slams each jaw shut on its beat, and lifts it again. */
export function press(world: FactoryWorld): void {
  const { table } = world;
  const { Position, Glyphs, Press } = world.components;
  for (const jaw of world.queries.presses) {
    const [rows, x, lastX] = [Press.rows[jaw], Position.x[jaw], Position.lastX[jaw]];
    Position.y[jaw] += strokeAt(table, rows, x) - strokeAt(table, rows, lastX);

    const isBeat = sinceBeat(table, x) < sinceBeat(table, lastX);
    if (isBeat && !Glyphs.hidden[jaw] && x < cells(table.board.columns)) emit(world, 'stamped', rows, jaw);
  }
}
