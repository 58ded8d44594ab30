import { withGlyph } from '../../core/art';
import { Random } from '../../core/random';
import { clamp } from '../../core/units';
import { layLeg, type RouteLine } from './route';
import type { ShiftPlan } from './shift-plans';
import { emptyLine, randomLine } from './sky';
import { MONEY, RUBBISH, type RushTable } from './tables';

/** Draws what surrounds one leg of the route. */
type Shape = (table: RushTable, route: readonly RouteLine[], random: Random) => string[];

const scatter: Shape = (table, route, random) => route.map(() => randomLine(table, random));

/** A string of coins with rubbish close on either side. */
const trail: Shape = (table, route, random) =>
  route.map(({ from, to, coin }) => {
    const verges = [Math.min(from, to) - random.between(2, 3), Math.max(from, to) + random.between(2, 3)];
    return coin
      ? put(emptyLine(table), verges, RUBBISH)
      : put(emptyLine(table), [random.between(0, table.sky.columns - 1)], RUBBISH);
  });

/** A richer branch peels away from the route, with rubbish between the two. */
const fork: Shape = (table, route, random) => {
  const root = route[5].to;
  const away = route[15].to > root ? -1 : 1;
  return route.map(({ to }, line) => {
    if (line <= 5 || line > 18) return randomLine(table, random);
    const branch = clamp(root + away * Math.ceil((line - 5) / 2), 1, table.sky.columns - 2);
    const divided = Math.abs(branch - to) > 3 ? put(emptyLine(table), [(branch + to) >> 1], RUBBISH) : emptyLine(table);
    return put(divided, [branch], MONEY);
  });
};

/** Rich lines behind a bar of rubbish. The route is the way in. */
const vault: Shape = (table, route, random) => {
  const bar = random.between(7, 13);
  const around = (line: number, reach: number): number[] =>
    Array.from({ length: 2 * reach + 1 }, (_, offset) => route[line].to - reach + offset);
  return route.map((_, line) => {
    if (line === bar) return put(emptyLine(table), around(line, 9), RUBBISH);
    if (line === bar + 2) return put(emptyLine(table), around(line, 3), MONEY);
    return Math.abs(line - bar) <= 3 ? emptyLine(table) : randomLine(table, random);
  });
};

const SHAPES = [scatter, trail, fork, vault];

export interface LaidShift {
  /** In the order in which they reach the basket. */
  readonly lines: readonly string[];
  /** The route, from the end of the break. */
  readonly route: readonly RouteLine[];
}

export function layShift(table: RushTable, seed: number, plan: ShiftPlan): LaidShift {
  const random = new Random(seed, 'shift', plan.number);
  const lines = new Array<string>(plan.breakLines).fill(emptyLine(table));
  const route: RouteLine[] = [];
  const firstShape = random.between(0, SHAPES.length - 1);
  for (let leg = 0; leg < plan.legs; leg++) {
    const steps = layLeg(table, random, route.at(-1)?.to ?? table.basket.startColumn, plan.lineTicks);
    route.push(...steps);
    lines.push(...SHAPES[(firstShape + leg) % SHAPES.length](table, steps, random));
  }
  route.forEach((step, index) => {
    const line = plan.breakLines + index;
    // The basket may set off for its next coin while this line is still beside it.
    const cleared = clearWay(clearWay(lines[line], step), route[index + 1] ?? step);
    lines[line] = step.coin ? withGlyph(cleared, step.to, MONEY) : cleared;
  });
  return { lines, route };
}

function clearWay(line: string, { from, to }: RouteLine): string {
  const [left, right] = [Math.min(from, to), Math.max(from, to) + 1];
  return line.slice(0, left) + line.slice(left, right).replaceAll(RUBBISH, ' ') + line.slice(right);
}

function put(line: string, columns: readonly number[], glyph: string): string {
  return columns
    .filter((column) => column >= 0 && column < line.length)
    .reduce((text, column) => withGlyph(text, column, glyph), line);
}
