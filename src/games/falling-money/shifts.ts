import { hasCrates, type MoneyWorld, type PerkWorld, type RushWorld } from './components';
import { perkCount, perkLevel } from './perks';
import type { ShiftPlan } from './shift-plans';

export interface ShiftProgress {
  readonly plan: ShiftPlan;
  readonly banked: number;
  readonly linesLeft: number;
}

/** How the shift being worked stands. */
export function shiftProgress(world: RushWorld, basket = world.player): ShiftProgress {
  const { Shift, Spawner } = world.components;
  const listed = world.table.timetable.shift(Shift.number[basket]);
  const plan = hasCrates(world) ? withPerks(world, listed, basket) : listed;
  const lineAtBasket = Spawner.count[world.spawner] - world.table.sky.rows;
  return { plan, banked: world.score - Shift.startScore[basket], linesLeft: plan.endLine - lineAtBasket };
}

/** What the load would score if it were banked now. Only a Jackpot makes that more or less than it holds. */
export function loadWorth(world: MoneyWorld, basket = world.player): number {
  const amount = world.components.Load.amount[basket];
  const level = perkLevel(world, 'Jackpot', basket);
  if (level === 0 || !hasCrates(world)) return amount;
  const { load, bonus } = world.table.perks.jackpot;
  // Half is rounded up, since scores are multiples of ten.
  return amount >= load ? amount + level * bonus : 10 * Math.ceil(amount / 20);
}

/** A Lid or a Streak raises the quota, and past the last listed shift so does every perk. */
function withPerks(world: PerkWorld, plan: ShiftPlan, basket: number): ShiftPlan {
  const { rush, perks, overtimePercent } = world.table;
  const shiftsOver = plan.number - rush.shifts.length;
  const overtime = shiftsOver > 0 ? shiftsOver * overtimePercent * perkCount(world, basket) : 0;
  const lids = perkLevel(world, 'Lid', basket) * perks.lid.quotaPercent;
  const streaks = perkLevel(world, 'Streak', basket) * perks.streak.quotaPercent;
  const percent = 100 + lids + streaks + overtime;
  return { ...plan, quota: Math.floor((plan.quota * percent) / 1000) * 10 };
}
