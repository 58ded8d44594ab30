import { Random } from '../../../core/random';
import { clamp, ramp } from '../../../core/units';
import { COURSE_LIMITS, gapRange, type Wall } from '../courses/course';
import { shiftWithinReach } from '../seeded-walls';
import type { FactoryTable } from '../tables';
import type { EndlessTable, Machine, Ramp } from './table';

type Machines = Pick<Wall, Machine>;

/** One wall of the endless level. It is laid round its opening, the part of its gap that no press ever closes. */
export function endlessWall(
  endless: EndlessTable,
  table: FactoryTable,
  seed: number,
  index: number,
  lastGap: number,
): Wall {
  const { spacing, stubRows } = table.walls;
  const random = new Random(seed, 'endless wall', index);
  const machines = machinesOf(endless, seed, index);
  const { slide = 0, fan = 0, press = 0 } = machines;
  const height = figureAt(endless.openRows, index) + Math.abs(press);

  const lastOpening = lastGap + (index > 0 ? openingOffset(machinesOf(endless, seed, index - 1)) : 0);
  const straightOn = lastOpening - openingOffset(machines);
  const shift = Math.min(figureAt(endless.shiftRows, index), shiftWithinReach(table, index));
  // Against a fan the box gets less far.
  const against = fan * endless.rowsPerFanStep;
  const [up, down] = [shift - Math.max(0, against), shift - Math.max(0, -against)];
  // A sliding gap stays on the board through most of its swing.
  const margin = Math.max(stubRows, Math.abs(slide) - 1);
  const { least, most } = gapRange(height);
  const within = (row: number): number => clamp(row, least + margin, most - margin);
  const gap = random.between(within(straightOn - up), within(straightOn + down));

  const hasBone = bonesBefore(endless, index + 1) > bonesBefore(endless, index);
  const way = Math.floor((lastOpening + gap + openingOffset(machines)) / 2);
  const bone = hasBone ? boneRow(way, random.pick([-1, 1]) * figureAt(endless.bones.strayRows, index)) : null;
  return { gap, height, spacing, blackBox: false, bone, ...machines };
}

/** How many bones lie before the first so many walls. The first is before the second wall. */
export function bonesBefore({ bones }: EndlessTable, walls: number): number {
  return Math.ceil((walls - 1) / bones.everyWalls);
}

/** The machines that a wall has, each with a strength and a direction. */
function machinesOf(endless: EndlessTable, seed: number, index: number): Machines {
  const bay = Math.floor(index / endless.wallsPerBay);
  const names = endless.firstBays.at(bay) ?? new Random(seed, 'bay', bay).pick(endless.laterBays);
  const random = new Random(seed, 'machines', index);
  const strengthOf = (name: Machine): number => figureAt(endless.strengths[name], index) - random.between(0, 1);
  const machines: Machines = Object.fromEntries(names.map((name) => [name, strengthOf(name) * random.pick([-1, 1])]));
  const { slide, fan = 0 } = machines;
  const most = endless.mostSlideOverUpwardFan;
  return slide && fan < 0 ? { ...machines, slide: clamp(slide, -most, most) } : machines;
}

/** How far an opening's middle is below its gap's. */
function openingOffset({ press = 0 }: Machines): number {
  return Math.trunc(press / 2);
}

/** It strays to the other side where a jump for it would hit the ceiling or the floor. */
function boneRow(way: number, stray: number): number {
  const { least, most } = COURSE_LIMITS.row;
  const isClear = way + stray >= least + 5 && way + stray <= most - 4;
  return isClear ? way + stray : way - stray;
}

function figureAt([first, last, walls]: Ramp, index: number): number {
  return ramp(first, last, index, walls);
}
