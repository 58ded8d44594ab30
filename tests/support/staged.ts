import { commitRemovals } from 'bitecs';
import { courseSetup, roomSetup } from '../../harness/modes';
import { dropWhere, nodesOf } from '../../src/components/row-queue';
import { artOf } from '../../src/core/art';
import { cells } from '../../src/core/units';
import { WALL_DEFAULTS, type Wall } from '../../src/games/flappy-block/courses/course';
import { writeCourse } from '../../src/games/flappy-block/courses/write-course';
import { escapeRuleset } from '../../src/games/flappy-block/escape';
import { FACTORY_1 } from '../../src/games/flappy-block/tables';
import { launch } from '../../src/games/sky-fight/planes';
import { Run } from '../../src/runs/run';
import { FOREVER } from '../../src/systems/spawn';
import { type Heard, moveTo, placeOf, start, view, wait } from './play';

// Real runs, with the level arranged by the test instead of by a seed.

/** Falling Money with this picture at the bottom of an empty sky. It starts at the left barrier. */
export function skyOf(rows: readonly string[], mode = 'classic', rules?: number): Run {
  const run = start({ game: 'falling-money', mode, rules });
  const { world } = run;
  nodesOf(world, world.spawner).forEach((line, height) => {
    const row = rows[rows.length - 1 - height] ?? '';
    world.components.RowNode.data[line] = row.slice(1).replace('U', ' ').padEnd(world.table.sky.columns);
  });
  moveTo(run, { x: rows[rows.length - 1].indexOf('U') });
  return run;
}

/** The bottom left corner of the sky, to compare with a picture of that size. */
export function skyCorner(run: Run, like: readonly string[]): string[] {
  return view(run, 0, run.world.table.sky.rows + 1 - like.length, like[0].length, like.length);
}

/** Sky Fight with no enemies to come. */
export function clearSky(mode = 'classic', rules = 1): Run {
  const run = start({ game: 'sky-fight', mode, rules });
  dropWhere(run.world, run.world.spawner, () => true);
  commitRemovals(run.world);
  run.world.components.Spawner.wait[run.world.spawner] = FOREVER;
  return run;
}

/** Sends an enemy of this shape down from a place, in cells, and returns it. */
export function sendEnemy(run: Run, rows: readonly string[], x: number, y: number, speed: number): number {
  const { world } = run;
  const extras = run.setup.mode === 'ace' ? { Grazeable: {} } : {};
  launch(world, { type: 0, art: artOf(rows), x: cells(x), y: cells(y), speed }, extras);
  commitRemovals(world);
  return world.components.RowQueue.tail[world.spawner];
}

/** Sends a plane past the right wing, with so many clear columns between. */
export function passBy(run: Run, clearColumns = 0): Heard[] {
  sendEnemy(run, ['1', '1'], rightOfPlayer(run) + clearColumns, run.world.config.board.rows - 10, cells(0.5));
  return wait(run, 21);
}

/** Ace with a clear sky, and just enough grazes to have charged the dash. */
export function chargedAce(rules: number): Run {
  const run = clearSky('ace', rules);
  const { Dash } = run.world.components;
  while (Dash.charge[run.world.player] < Dash.cost[run.world.player]) passBy(run);
  return run;
}

/** The first column clear of the player's right side. */
export function rightOfPlayer(run: Run): number {
  return placeOf(run).x + run.world.components.Glyphs.width[run.world.player];
}

/** Flappy Block on a course, or Escape with that course for a room. A wall's gap is level with the box unless it says otherwise. */
export function factoryOf(walls: readonly Partial<Wall>[], mode = 'classic'): Run {
  const level = { ...WALL_DEFAULTS, gap: FACTORY_1.box.startRow + 1 };
  const course = { name: 'Staged', walls: walls.map((wall) => ({ ...level, ...wall })) };
  if (mode === 'classic') return new Run(courseSetup(course));
  const ruleset = escapeRuleset(FACTORY_1, [{ text: writeCourse(course) }], FACTORY_1.medals);
  return new Run({ ...roomSetup(1), ruleset });
}

/** Keeps the box at its height until it jumps, so that a test needn't fly it. */
export function hover(run: Run): Run {
  const { Gravity, Velocity } = run.world.components;
  Gravity.floatTicks[run.world.player] = FOREVER;
  Velocity.y[run.world.player] = 0;
  return run;
}

/** The things of one ink, from left to right. */
export function thingsOf({ world }: Run, ink: string): number[] {
  const { Glyphs, Position } = world.components;
  return [...world.queries.drawn]
    .filter((entity) => Glyphs.ink[entity] === ink)
    .sort((a, b) => Position.x[a] - Position.x[b]);
}
