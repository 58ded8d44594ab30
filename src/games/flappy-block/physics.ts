import { CELL, cells, perSecond, ramp } from '../../core/units';
import { FLAPPY_BLOCK } from './rules';

const { box, walls, fairness } = FLAPPY_BLOCK;

/** The pull and the jump that together rise `jumpRows` in `jumpTicks`. */
export const PULL = Math.round(cells(2 * box.jumpRows) / (box.jumpTicks * (box.jumpTicks - 1)));
export const JUMP_SPEED = PULL * box.jumpTicks;

export const WALL_PACE = {
  first: perSecond(walls.columnsPerSecond.first),
  top: perSecond(walls.columnsPerSecond.top),
  rampTicks: walls.topSpeedTicks,
};

/** The walls' speed once they have travelled a number of columns. Whole seconds are near enough. */
export function paceAfter(columns: number): number {
  const { first, top, rampTicks } = WALL_PACE;
  const stepTicks = 120;
  let tick = 0;
  for (let left = cells(columns); left > 0 && tick < rampTicks; tick += stepTicks) {
    left -= ramp(first, top, tick, rampTicks) * stepTicks;
  }
  return ramp(first, top, tick, rampTicks);
}

/**
 * The rows that an unhurried player can cover, up or down, in a stretch of open air.
 * Reversed gravity only swaps climbing for falling, and the slower of the two counts.
 */
export function rowsWithinReach(openColumns: number, pace: number): number {
  const ticks = Math.max(0, Math.floor(cells(openColumns) / pace) - fairness.reactionTicks);
  const climbed = ticks * (JUMP_SPEED - (PULL * fairness.ticksBetweenJumps) / 2);
  const fallen = (PULL * ticks * ticks) / 2;
  return Math.floor(Math.min(climbed, fallen) / CELL);
}
