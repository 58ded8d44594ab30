// A sketch is a run that the author flies through an empty hall, so that walls can be laid round its path.
import { CELL, cells, seconds } from '../../../core/units';
import { Run } from '../../../runs/run';
import { seedLevel } from '../../../runs/setup/level';
import type { Mode, Setup } from '../../../runs/setup/mode';
import { FOREVER } from '../../../systems/spawn';
import type { FactoryWorld } from '../components';
import { COURSE_LIMITS, type Wall } from '../courses/course';
import { withinLimits } from './edits';
import { rulesetOf, tableOf, withRuleset } from './ruleset';

export const LONGEST_SKETCH_TICKS = seconds(60);

/** How closely walls are laid round a sketch: the columns between them, and the spare rows above and below Bailey. */
const FITS = {
  loose: { spacing: 36, spareRows: 2 },
  tight: { spacing: 26, spareRows: 0.5 },
} as const;

export type Fit = keyof typeof FITS;
export const FIT_NAMES = Object.keys(FITS) as readonly Fit[];

/** Where Bailey's top left corner was after a tick, in fixed point along the course. */
interface SketchPoint {
  readonly x: number;
  readonly y: number;
}

/** The game with no walls. */
export function emptyHall(mode: Mode): Setup {
  const generator = ({ components, spawner }: FactoryWorld): void => {
    components.Spawner.wait[spawner] = FOREVER;
  };
  return withRuleset(
    { ...mode, level: seedLevel(0) },
    { configure: (level) => ({ ...rulesetOf(mode).configure(level), generator }), captions: () => [] },
  );
}

/** Walls round a sketch through the empty hall, so that its inputs win. None if it was too short to pass one. */
export function wallsRound(mode: Mode, inputs: Uint8Array, fit: Fit): Wall[] {
  const { walls, shapes } = tableOf(mode);
  const { spacing, spareRows } = FITS[fit];
  const points = pointsOf(mode, inputs);
  const laid: Wall[] = [];
  for (let column = walls.startColumn + spacing; ; column += spacing) {
    const entering = points.findIndex(({ x }) => x > cells(column - shapes.bailey.width));
    const leaving = points.findIndex(({ x }) => x >= cells(column + walls.width));
    if (leaving < 0) return laid;
    // From the tick before he enters, since collision looks along the whole of each move.
    const rows = points.slice(entering - 1, leaving + 1).map(({ y }) => y / CELL);
    const top = Math.max(COURSE_LIMITS.row.least, Math.floor(Math.min(...rows) - spareRows));
    const end = Math.min(COURSE_LIMITS.row.most + 1, Math.ceil(Math.max(...rows) + shapes.bailey.height + spareRows));
    laid.push(withinLimits({ gap: top + Math.floor((end - top) / 2), height: end - top, spacing }));
  }
}

/** Bailey's position after each tick that he survived. */
function pointsOf(mode: Mode, inputs: Uint8Array): SketchPoint[] {
  const run = new Run(emptyHall(mode));
  const { components, player, spawner } = run.world;
  const points: SketchPoint[] = [];
  let x = components.Position.x[player];
  for (const input of inputs) {
    run.step(input);
    if (run.isOver) break;
    x += components.Pace.now[spawner];
    points.push({ x, y: components.Position.y[player] });
  }
  run.dispose();
  return points;
}
