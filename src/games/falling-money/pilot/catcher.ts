import { nodesOf } from '../../../components/row-queue';
import type { Random } from '../../../core/random';
import { CELL, clamp, seconds } from '../../../core/units';
import { type Move, type SimulatedPlayer, type Skill, steerer, type Temper } from '../../../pilot/player';
import { hasCrates, isRush, type MoneyWorld, type PerkWorld } from '../components';
import { perkLevel } from '../perks';
import { shiftProgress } from '../shifts';
import { CLASSIC_TABLE_1, MONEY, RUBBISH } from '../tables';

const { sky, basket } = CLASSIC_TABLE_1;
/** In Rush, the load that sends it to a barrier. */
const FULL_LOAD: Readonly<Record<Temper, number>> = { cautious: 150, risky: 1000 };
/** Whatever its temper, it banks when the shift has this long left. */
const LAST_CALL_TICKS = seconds(2.5);
const CRATE_OFFSET = 7;

/** The sky as the player sees it, lowest line first. */
interface View {
  readonly lines: readonly string[];
  /** The basket's left column, and how many it covers. */
  readonly here: number;
  readonly width: number;
  /** How many lines will have fallen after a time. */
  fallenAfter(ticks: number): number;
}

/** Which crate to catch as a shift opens. */
export type Choice = (shift: number) => 'left' | 'right' | 'neither';

/**
 * Falling Money. It attends to the lowest coin that it can reach, sets off when the way looks clear,
 * and steps aside from rubbish that is about to land on it. It catches the crate of its choice, and plays to its perks.
 * The left crate holds any perk as often as another. With no choice at all it knows nothing of crates or perks.
 */
export function catcher(
  skill: Skill,
  random: Random,
  temper: Temper,
  choice: Choice | null = () => 'left',
): SimulatedPlayer<MoneyWorld> {
  return steerer(skill, random, (world) => {
    const aware = choice && hasCrates(world) ? world : null;
    const view = viewOf(world, aware ? world.components.Glyphs.width[world.player] : 1);
    if (choice && aware?.queries.crates.length) return moveToCrate(aware, view, choice);
    const fullLoad = aware ? fullLoadWithPerks(aware, temper) : FULL_LOAD[temper];
    const isDaring = aware !== null && perkLevel(aware, 'Daredevil') > 0;
    const target = wantsToBank(world, fullLoad) ? nearestBarrier(view) : nearestPrize(view, skill, isDaring);
    if (target !== view.here && looksClear(view, target)) return moveBy(target - view.here);
    if (!hasRubbish(view, view.lines[1], view.here)) return null;
    const side = Array.from({ length: view.width }, (_, index) => [view.here - index - 1, view.here + index + 1])
      .flat()
      .find((column) => column >= 0 && column + view.width <= sky.columns && looksClear(view, column));
    return side === undefined ? null : moveBy(side - view.here);
  });
}

/** It saves up for a Jackpot, and while a Lid guards the load even a cautious player has nothing to fear. */
function fullLoadWithPerks(world: PerkWorld, temper: Temper): number {
  if (perkLevel(world, 'Jackpot') > 0) return world.table.perks.jackpot.load;
  const isGuarded = world.components.Lid.used[world.player] < perkLevel(world, 'Lid');
  return FULL_LOAD[isGuarded ? 'risky' : temper];
}

/** It waits a few columns inside the crate's inner edge, or midway between the two. */
function moveToCrate(world: PerkWorld, { here, width }: View, choice: Choice): Move | null {
  const side = { left: -1, neither: 0, right: 1 }[choice(world.components.Shift.number[world.player])];
  const distance = ((sky.columns - width) >> 1) + side * CRATE_OFFSET - here;
  return Math.abs(distance) > 1 ? moveBy(distance) : null;
}

function viewOf(world: MoneyWorld, width: number): View {
  const { RowNode, Position, Spawner } = world.components;
  const lineTicks = isRush(world) ? shiftProgress(world).plan.lineTicks : CLASSIC_TABLE_1.lineTicks;
  return {
    lines: nodesOf(world, world.spawner).map((node) => RowNode.data[node]),
    here: Position.x[world.player] / CELL - 1,
    width,
    fallenAfter: (ticks) => 1 + Math.floor((ticks - Spawner.wait[world.spawner]) / lineTicks),
  };
}

function wantsToBank(world: MoneyWorld, fullLoad: number): boolean {
  const load = world.components.Load.amount[world.player];
  if (load === 0 || !isRush(world)) return false;
  const { plan, linesLeft } = shiftProgress(world);
  return load >= fullLoad || linesLeft * plan.lineTicks <= LAST_CALL_TICKS;
}

/** It aims past the barrier, which stops the basket. */
function nearestBarrier({ here }: View): number {
  return here < sky.columns / 2 ? -1 : sky.columns;
}

/** Where the basket catches a coin with the least move, or if it is daring, is a step from a near miss. */
function nearestPrize(view: View, { noiseTicks }: Skill, isDaring: boolean): number {
  const { lines, here, width, fallenAfter } = view;
  for (const [linesUp, line] of lines.entries()) {
    const places = columnsOf(line, MONEY).map((column) => clamp(here, column - width + 1, column));
    if (isDaring && linesUp > 0) {
      const beside = columnsOf(line, RUBBISH).map((column) => (column > here ? column - width : column + 1));
      places.push(...beside.filter((column) => Math.abs(column - here) <= 1 && !hasRubbish(view, line, column)));
    }
    const reachable = places.filter(
      (column) => fallenAfter(ticksToMove(column - here) + (column === here ? 0 : 4 * noiseTicks)) <= linesUp,
    );
    if (reachable.length > 0) return reachable.reduce((a, b) => (Math.abs(b - here) < Math.abs(a - here) ? b : a));
  }
  return here;
}

function columnsOf(line: string, item: string): number[] {
  const columns: number[] = [];
  for (let column = line.indexOf(item); column >= 0; column = line.indexOf(item, column + 1)) columns.push(column);
  return columns;
}

/** No rubbish lies on the way as the basket passes, or is next to land where it stops. */
function looksClear(view: View, target: number): boolean {
  const { lines, here, fallenAfter } = view;
  const direction = Math.sign(target - here);
  for (let steps = 1; steps <= Math.abs(target - here); steps++) {
    const column = here + steps * direction;
    const first = fallenAfter(ticksToMove(steps));
    const last = column === target ? first + 1 : fallenAfter(ticksToMove(steps + 1));
    if (lines.slice(first, last + 1).some((line) => hasRubbish(view, line, column))) return false;
  }
  return true;
}

function hasRubbish({ width }: View, line: string, left: number): boolean {
  return line.slice(Math.max(0, left), left + width).includes(RUBBISH);
}

function ticksToMove(columns: number): number {
  const count = Math.abs(columns);
  return count <= 1 ? 0 : basket.repeatDelayTicks + (count - 2) * basket.repeatTicks;
}

/** It means to let go midway between the step that it wants and the one after. */
function moveBy(columns: number): Move {
  const count = Math.abs(columns);
  return { direction: Math.sign(columns), ticks: Math.ceil((ticksToMove(count) + ticksToMove(count + 1) + 1) / 2) };
}
