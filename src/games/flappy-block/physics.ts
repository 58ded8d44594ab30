import { CELL, cells, perSecond, ramp, TICKS_PER_SECOND } from '../../core/units';
import type { FactoryTable } from './tables';

/** The pull under which a jump rises `jumpRows` in `jumpTicks`. */
export function pullOf({ box }: FactoryTable): number {
  return Math.round(cells(2 * box.jumpRows) / (box.jumpTicks * (box.jumpTicks - 1)));
}

export function jumpSpeedOf(table: FactoryTable): number {
  return pullOf(table) * table.box.jumpTicks;
}

export function wallPaceOf({ walls }: FactoryTable): { first: number; top: number; rampTicks: number } {
  const { first, top } = walls.columnsPerSecond;
  return { first: perSecond(first), top: perSecond(top), rampTicks: walls.topSpeedTicks };
}

/** The walls' speed once they have travelled a number of columns, worked out a whole second at a time. */
export function paceAfter(table: FactoryTable, columns: number): number {
  const { first, top, rampTicks } = wallPaceOf(table);
  let tick = 0;
  for (let left = cells(columns); left > 0 && tick < rampTicks; tick += TICKS_PER_SECOND) {
    left -= ramp(first, top, tick, rampTicks) * TICKS_PER_SECOND;
  }
  return ramp(first, top, tick, rampTicks);
}

/**
 * The rows that an unhurried player can cover, up or down, in a stretch of open air.
 * Reversed gravity only swaps climbing for falling, and the slower of the two counts.
 */
export function rowsWithinReach(table: FactoryTable, openColumns: number, pace: number): number {
  const { fairness } = table;
  const pull = pullOf(table);
  const ticks = Math.max(0, Math.floor(cells(openColumns) / pace) - fairness.reactionTicks);
  const climbed = ticks * (jumpSpeedOf(table) - (pull * fairness.ticksBetweenJumps) / 2);
  const fallen = (pull * ticks * ticks) / 2;
  return Math.floor(Math.min(climbed, fallen) / CELL);
}
