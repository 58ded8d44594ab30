import { hasCrates, type PerkWorld, type RushWorld } from './components';
import { perkCount } from './perks';
import type { ShiftPlan } from './shift-plans';

export interface ShiftProgress {
  readonly plan: ShiftPlan;
  readonly banked: number;
  readonly linesLeft: number;
}

/** How the shift being worked stands. */
export function shiftProgress(world: RushWorld, worker = world.player): ShiftProgress {
  const { Shift, Spawner } = world.components;
  const listed = world.table.timetable.shift(Shift.number[worker]);
  const plan = hasCrates(world) ? withOvertime(world, listed, worker) : listed;
  const lineAtBasket = Spawner.count[world.spawner] - world.table.sky.rows;
  return { plan, banked: world.score - Shift.startScore[worker], linesLeft: plan.endLine - lineAtBasket };
}

function withOvertime(world: PerkWorld, plan: ShiftPlan, worker: number): ShiftPlan {
  const shiftsOver = plan.number - world.table.rush.shifts.length;
  if (shiftsOver <= 0) return plan;
  const percent = 100 + world.table.overtimePercent * shiftsOver * perkCount(world, worker);
  return { ...plan, quota: Math.floor((plan.quota * percent) / 1000) * 10 };
}
