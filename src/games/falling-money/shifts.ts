import { emit, finish, type World } from '../../components/world';
import { FALLING_MONEY, RUSH } from './rules';

export interface ShiftPlan {
  /** Counted from 1. */
  readonly number: number;
  readonly lineTicks: number;
  readonly legs: number;
  readonly quota: number;
  /** Its lines, counted from the first of the run. `endLine` is the next shift's first. */
  readonly firstLine: number;
  readonly breakLines: number;
  readonly endLine: number;
}

/** What one leg of the route banks. */
export const LEG_POINTS = Array.from(
  { length: RUSH.leg.coins },
  (_, caught) => RUSH.coinPoints * Math.min(caught + 1, RUSH.topMultiplier),
).reduce((sum, points) => sum + points);

const LISTED_SHIFTS = RUSH.shifts.reduce<ShiftPlan[]>((plans, { lineTicks, legs, quotaPercent }, index) => {
  const firstLine = plans.at(-1)?.endLine ?? 0;
  const breakLines = index === 0 ? RUSH.firstBreakLines : RUSH.breakLines;
  const quota = Math.floor((legs * LEG_POINTS * quotaPercent) / 1000) * 10;
  const endLine = firstLine + breakLines + legs * RUSH.leg.lines;
  plans.push({ number: index + 1, lineTicks, legs, quota, firstLine, breakLines, endLine });
  return plans;
}, []);
const TOP_SHIFT = LISTED_SHIFTS[LISTED_SHIFTS.length - 1];
const TOP_SHIFT_LINES = TOP_SHIFT.endLine - TOP_SHIFT.firstLine;

export function shiftPlan(number: number): ShiftPlan {
  if (number <= TOP_SHIFT.number) return LISTED_SHIFTS[number - 1];
  const firstLine = TOP_SHIFT.firstLine + (number - TOP_SHIFT.number) * TOP_SHIFT_LINES;
  return { ...TOP_SHIFT, number, firstLine, endLine: firstLine + TOP_SHIFT_LINES };
}

export function shiftOfLine(line: number): ShiftPlan {
  return (
    LISTED_SHIFTS.find(({ endLine }) => line < endLine) ??
    shiftPlan(TOP_SHIFT.number + Math.floor((line - TOP_SHIFT.firstLine) / TOP_SHIFT_LINES))
  );
}

/** The tick on which a shift is judged. */
export function endTickOf(number: number): number {
  const { firstLine, endLine, lineTicks } = shiftPlan(number);
  return (number > 1 ? endTickOf(number - 1) : 0) + (endLine - firstLine) * lineTicks;
}

export interface ShiftProgress {
  readonly plan: ShiftPlan;
  readonly banked: number;
  readonly linesLeft: number;
}

export function shiftProgress(world: World): ShiftProgress {
  const { Shift, Spawner } = world.components;
  const plan = shiftPlan(Shift.number[world.player]);
  const lineAtBasket = Spawner.count[world.stage] - FALLING_MONEY.sky.rows;
  return { plan, banked: world.score - Shift.startScore[world.player], linesLeft: plan.endLine - lineAtBasket };
}

/** The system that judges a shift once its last line has gone by. */
export function shift(world: World): void {
  const { Shift } = world.components;
  const { plan, banked, linesLeft } = shiftProgress(world);
  if (linesLeft > 0) return;
  if (banked < plan.quota) {
    finish(world, 'lost');
    return;
  }
  Shift.startScore[world.player] = world.score;
  emit(world, 'stage', ++Shift.number[world.player]);
}
