import { nodesOf } from '../../src/components/row-queue';
import type { World } from '../../src/components/world/world';
import type { Random } from '../../src/core/random';
import { CELL, seconds } from '../../src/core/units';
import { isRush } from '../../src/games/falling-money/components';
import { shiftProgress } from '../../src/games/falling-money/shifts';
import { CLASSIC_TABLE_1, MONEY, RUBBISH } from '../../src/games/falling-money/tables';
import { type Move, type Player, type Skill, steerer, type Temper } from './player';

const { sky, basket } = CLASSIC_TABLE_1;
/** In Rush, the load that sends it to a barrier. */
const FULL_LOAD: Readonly<Record<Temper, number>> = { cautious: 150, risky: 1000 };
/** Whatever its temper, it banks when the shift has this long left. */
const LAST_CALL_TICKS = seconds(2.5);

/** The sky as the player sees it, lowest line first. */
interface View {
  readonly lines: readonly string[];
  readonly here: number;
  /** How many lines will have fallen after a time. */
  fallenAfter(ticks: number): number;
}

/**
 * Falling Money. It attends to the lowest coin that it can reach, sets off when the way looks clear,
 * and steps aside from rubbish that is about to land on it.
 */
export function catcher(skill: Skill, random: Random, temper: Temper): Player {
  return steerer(skill, random, (world) => {
    const view = viewOf(world);
    const target = wantsToBank(world, temper) ? nearestBarrier(view) : nearestCoin(view, skill);
    if (target !== view.here && looksClear(view, target)) return moveBy(target - view.here);
    if (view.lines[1][view.here] !== RUBBISH) return null;
    const side = [view.here - 1, view.here + 1].find(
      (column) => column >= 0 && column < sky.columns && looksClear(view, column),
    );
    return side === undefined ? null : moveBy(side - view.here);
  });
}

function viewOf(world: World): View {
  const { RowNode, Position, Spawner } = world.components;
  const lineTicks = isRush(world) ? shiftProgress(world).plan.lineTicks : world.table.lineTicks;
  return {
    lines: nodesOf(world, world.spawner).map((node) => RowNode.data[node]),
    here: Position.x[world.player] / CELL - 1,
    fallenAfter: (ticks) => 1 + Math.floor((ticks - Spawner.wait[world.spawner]) / lineTicks),
  };
}

function wantsToBank(world: World, temper: Temper): boolean {
  const load = world.components.Load.amount[world.player];
  if (load === 0) return false;
  const { plan, linesLeft } = shiftProgress(world);
  return load >= FULL_LOAD[temper] || linesLeft * plan.lineTicks <= LAST_CALL_TICKS;
}

/** It aims past the barrier, which stops the basket. */
function nearestBarrier({ here }: View): number {
  return here < sky.columns / 2 ? -1 : sky.columns;
}

function nearestCoin({ lines, here, fallenAfter }: View, { noiseTicks }: Skill): number {
  for (const [linesUp, line] of lines.entries()) {
    const reachable = [...line]
      .flatMap((glyph, column) => (glyph === MONEY ? [column] : []))
      .filter((column) => fallenAfter(ticksToMove(column - here) + (column === here ? 0 : 4 * noiseTicks)) <= linesUp);
    if (reachable.length > 0) return reachable.reduce((a, b) => (Math.abs(b - here) < Math.abs(a - here) ? b : a));
  }
  return here;
}

/** No rubbish lies on the way as the basket passes, or is next to land where it stops. */
function looksClear({ lines, here, fallenAfter }: View, target: number): boolean {
  const direction = Math.sign(target - here);
  for (let steps = 1; steps <= Math.abs(target - here); steps++) {
    const column = here + steps * direction;
    const first = fallenAfter(ticksToMove(steps));
    const last = column === target ? first + 1 : fallenAfter(ticksToMove(steps + 1));
    if (lines.slice(first, last + 1).some((line) => line[column] === RUBBISH)) return false;
  }
  return true;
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
