import type { Random } from '../../../core/random';
import { CELL, seconds, TICKS_PER_SECOND } from '../../../core/units';
import { wasInView } from '../../../pilot/planning-world';
import { type Move, type SimulatedPlayer, type Skill, steerer, type Temper } from '../../../pilot/player';
import type { SkyWorld } from '../components';
import { classicTable } from '../tables';
import { type Threat, threatOf } from './threat';

const TICKS_PER_COLUMN = TICKS_PER_SECOND / classicTable(1).player.columnsPerSecond;
/** How far from a wing tip it means to stop. */
const CLEARANCE_COLUMNS: Readonly<Record<Temper, number>> = { cautious: 5, risky: 2 };
/** With a plane this near it dodges even if neither side looks clear. */
const PANIC_TICKS = seconds(0.6);
/** It goes for a graze when the plane is this near. */
const SIDLE_TICKS = seconds(1);

/**
 * Sky Fight. It attends to the nearest plane overhead and dodges to the nearer side that looks clear.
 * With nothing overhead, a risky one sidles up to the next plane for a graze.
 */
export function dodger(skill: Skill, random: Random, temper: Temper): SimulatedPlayer<SkyWorld> {
  return steerer(skill, random, (world) => {
    const here = world.components.Position.x[world.player] / CELL;
    const planes = Array.from(world.queries.colliders)
      .filter((enemy) => wasInView(world, enemy, skill.reactionTicks))
      .map((enemy) => threatOf(world, enemy, 0))
      .sort((a, b) => a.ticksAway - b.ticksAway);
    const overhead = planes.find((plane) => covers(plane, here));
    const target = overhead
      ? dodge(world, planes, overhead, here, temper)
      : temper === 'risky'
        ? sidle(world, planes, here)
        : here;
    return target === here ? null : moveBy(target - here);
  });
}

function dodge(world: SkyWorld, planes: readonly Threat[], overhead: Threat, here: number, temper: Temper): number {
  const sides = sidesOf(world, overhead, CLEARANCE_COLUMNS[temper], here);
  const isAce = world.queries.grazeable.length > 0;
  const choices = isAce ? [...sides, ...gapsBetween(world, planes, here)] : sides;
  const clearSide = choices.find((side) => looksClear(planes, overhead, here, side));
  return clearSide ?? (overhead.ticksAway < PANIC_TICKS ? sides[0] : here);
}

/** Closes in on a plane that is about to go by, if nothing is due on the way there. */
function sidle(world: SkyWorld, planes: readonly Threat[], here: number): number {
  const due = planes.filter(({ ticksAway }) => ticksAway < 3 * SIDLE_TICKS);
  const spots = due
    .filter(({ ticksAway, ticksToPass }) => ticksAway < SIDLE_TICKS && ticksToPass > PANIC_TICKS)
    .map((plane) => sidesOf(world, plane, CLEARANCE_COLUMNS.risky, here)[0])
    .filter((spot) => due.every(({ left, right }) => left > Math.max(here, spot) || right < Math.min(here, spot)))
    .sort((a, b) => Math.abs(a - here) - Math.abs(b - here));
  return spots.length > 0 && Math.abs(spots[0] - here) > 1 ? spots[0] : here;
}

/** The places beside a plane that are on the board, nearer first. */
function sidesOf(world: SkyWorld, { left, right }: Threat, clearance: number, here: number): number[] {
  const lastColumn = world.components.Steering.rightmost[world.player] / CELL;
  const sides = [];
  if (left > 0) sides.push(Math.max(0, left - clearance));
  if (right < lastColumn) sides.push(Math.min(lastColumn, right + clearance));
  return sides.sort((a, b) => Math.abs(a - here) - Math.abs(b - here));
}

/** Ace's planes fly wing to wing, so there it also looks along the formation for a gap. */
function gapsBetween(world: SkyWorld, planes: readonly Threat[], here: number): number[] {
  return planes
    .flatMap((plane) => sidesOf(world, plane, CLEARANCE_COLUMNS.risky + 1, here))
    .sort((a, b) => Math.abs(a - here) - Math.abs(b - here));
}

/** No plane is in the way as it crosses, and none comes down there before the one it is minding has gone by. */
function looksClear(planes: readonly Threat[], minded: Threat, from: number, to: number): boolean {
  return planes.every((plane) => {
    const [first, last] = [Math.max(plane.left - 1, Math.min(from, to)), Math.min(plane.right + 1, Math.max(from, to))];
    if (first > last) return true;
    const times = [first, last].map((column) => Math.abs(column - from) * TICKS_PER_COLUMN);
    const leaves = covers(plane, to) ? Math.max(minded.ticksToPass, ...times) : Math.max(...times);
    return plane.ticksAway > leaves || plane.ticksToPass < Math.min(...times);
  });
}

function covers({ left, right }: Threat, column: number): boolean {
  return column > left - 1 && column < right + 1;
}

function moveBy(columns: number): Move {
  // The plane finishes the column that it is in.
  return { direction: Math.sign(columns), ticks: Math.round((Math.abs(columns) - 0.5) * TICKS_PER_COLUMN) };
}
