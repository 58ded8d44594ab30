import type { RushWorld } from './components';
import type { ShiftPlan } from './shift-plans';

export interface ShiftProgress {
  readonly plan: ShiftPlan;
  readonly banked: number;
  readonly linesLeft: number;
}

/** How the shift being worked stands. */
export function shiftProgress(world: RushWorld, worker = world.player): ShiftProgress {
  const { Shift, Spawner } = world.components;
  const plan = world.table.timetable.shift(Shift.number[worker]);
  const lineAtBasket = Spawner.count[world.spawner] - world.table.sky.rows;
  return { plan, banked: world.score - Shift.startScore[worker], linesLeft: plan.endLine - lineAtBasket };
}
