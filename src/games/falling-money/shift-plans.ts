import type { RushTable } from './tables';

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
export function legPoints({ rush }: RushTable): number {
  const coins = Array.from({ length: rush.leg.coins }, (_, caught) => Math.min(caught + 1, rush.topMultiplier));
  return rush.coinPoints * coins.reduce((sum, multiplier) => sum + multiplier);
}

/** When each shift of Rush falls, and what it asks. The table's last shift repeats for ever. */
export class Timetable {
  private readonly listed: ShiftPlan[] = [];
  private readonly top: ShiftPlan;

  constructor(table: RushTable) {
    const { rush } = table;
    for (const [index, { breakLines, lineTicks, legs, quotaPercent }] of rush.shifts.entries()) {
      const firstLine = this.listed.at(-1)?.endLine ?? 0;
      const quota = Math.floor((legs * legPoints(table) * quotaPercent) / 1000) * 10;
      const endLine = firstLine + breakLines + legs * rush.leg.lines;
      this.listed.push({ number: index + 1, lineTicks, legs, quota, firstLine, breakLines, endLine });
    }
    this.top = this.listed[this.listed.length - 1];
  }

  shift(number: number): ShiftPlan {
    const { top } = this;
    if (number <= top.number) return this.listed[number - 1];
    const laterLines = (number - top.number) * (top.endLine - top.firstLine);
    return { ...top, number, firstLine: top.firstLine + laterLines, endLine: top.endLine + laterLines };
  }

  shiftOfLine(line: number): ShiftPlan {
    const { top } = this;
    return (
      this.listed.find(({ endLine }) => line < endLine) ??
      this.shift(top.number + Math.floor((line - top.firstLine) / (top.endLine - top.firstLine)))
    );
  }

  /** The tick on which a shift is judged. */
  endTickOf(number: number): number {
    const { firstLine, endLine, lineTicks } = this.shift(number);
    return (number > 1 ? this.endTickOf(number - 1) : 0) + (endLine - firstLine) * lineTicks;
  }
}
