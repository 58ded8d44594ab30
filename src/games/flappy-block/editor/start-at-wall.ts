import { cells } from '../../../core/units';
import type { Setup } from '../../../runs/setup/mode';
import type { FactoryWorld } from '../components';
import type { Wall } from '../courses/course';
import { courseOf } from '../courses/course-levels';
import type { FactoryTable } from '../tables';
import { tickAfter, wallColumns } from './geometry';
import { jumpAhead } from './jump-ahead';
import { rulesetOf, tableOf, withRuleset } from './ruleset';

/** Bailey starts at least so many columns before the wall, however close the one before it stands. */
const LEAST_RUN_UP = 32;

/**
 * A setup that starts just before a wall, with the speed, charges and gravity that a run would have there, and how
 * far the level has moved by then. From the first wall it is the setup itself, so that run is a real recording.
 */
export function startAtWall(setup: Setup, index: number): { setup: Setup; scroll: number } {
  if (index === 0) return { setup, scroll: 0 };
  const table = tableOf(setup);
  const { walls } = courseOf(setup.level);
  const columns = wallColumns(table, walls);
  const scroll = Math.min(columns[index - 1] + table.walls.width, columns[index] - LEAST_RUN_UP) - table.box.column;

  const populate = (world: FactoryWorld): void => {
    rulesetOf(setup).populate(world);
    const { Position, Gravity, Reversal, Magic } = world.components;
    const { player, tick } = world;
    Position.y[player] = cells(walls[index - 1].gap - 1);
    Position.lastY[player] = Position.y[player];
    Magic.charges[player] += Math.floor(tick / table.magic.rechargeTicks);
    Reversal.ticksLeft[player] = Math.max(0, reversalEnd(table, walls.slice(0, index), columns) - tick);
    if (Reversal.ticksLeft[player] > 0) Gravity.direction[player] = -1;
  };
  return { setup: withRuleset(jumpAhead(setup, { scroll, firstWall: index }), { populate }), scroll };
}

/** The tick on which gravity turns back, if Bailey met the last black box half way between its two walls. */
function reversalEnd(table: FactoryTable, passed: readonly Wall[], columns: readonly number[]): number {
  const index = passed.findLastIndex(({ blackBox }) => blackBox);
  if (index < 0) return 0;
  const met = columns[index] - passed[index].spacing / 2 - table.shapes.bailey.width;
  return tickAfter(table, met - table.box.column) + table.blackBoxes.reversedTicks;
}
