import { dropWhere, nodesOf } from '../../src/components/row-queue';
import { artOf } from '../../src/core/art';
import { cells } from '../../src/core/units';
import { WALL_DEFAULTS, type Wall } from '../../src/courses/course';
import type { ModeId } from '../../src/games/catalog';
import { FALLING_MONEY } from '../../src/games/falling-money/rules';
import { FLAPPY_BLOCK } from '../../src/games/flappy-block/rules';
import { newSetup } from '../../src/games/registry';
import { launch } from '../../src/games/sky-fight/planes';
import { Run } from '../../src/runs/run';
import { FOREVER } from '../../src/systems/spawn';
import { moveTo, placeOf, start, view } from './play';

// Real runs, with the level arranged by the test instead of by a seed.

/** Falling Money with this picture at the bottom of an empty sky. It starts at the left barrier. */
export function skyOf(rows: readonly string[], mode: ModeId = 'classic'): Run {
  const run = start({ game: 'falling-money', mode });
  const { world } = run;
  nodesOf(world, world.stage).forEach((line, height) => {
    const row = rows[rows.length - 1 - height] ?? '';
    world.components.RowNode.data[line] = row.slice(1).replace('U', ' ').padEnd(FALLING_MONEY.sky.columns);
  });
  moveTo(run, { x: rows[rows.length - 1].indexOf('U') });
  return run;
}

/** The bottom left corner of the sky, to compare with a picture of that size. */
export function skyCorner(run: Run, like: readonly string[]): string[] {
  return view(run, 0, FALLING_MONEY.sky.rows + 1 - like.length, like[0].length, like.length);
}

/** Sky Fight with no enemies to come. */
export function clearSky(mode: ModeId = 'classic'): Run {
  const run = start({ game: 'sky-fight', mode });
  dropWhere(run.world, run.world.stage, () => true);
  run.world.components.Spawner.wait[run.world.stage] = FOREVER;
  return run;
}

/** Sends an enemy of this shape down from a place, in cells, and returns it. */
export function sendEnemy(run: Run, rows: readonly string[], x: number, y: number, speed: number): number {
  const { world } = run;
  const extras = run.setup.mode === 'ace' ? { Grazeable: {} } : {};
  launch(world, { type: 0, art: artOf(rows), x: cells(x), y: cells(y), speed }, extras);
  return world.components.RowQueue.tail[world.stage];
}

/** The first column clear of the player's right side. */
export function rightOfPlayer(run: Run): number {
  return placeOf(run).x + run.world.components.Glyphs.width[run.world.player];
}

/** Flappy Block on a course. A wall's gap is level with the box unless it says otherwise. */
export function factoryOf(walls: readonly Partial<Wall>[], mode: ModeId = 'classic'): Run {
  const level = { ...WALL_DEFAULTS, gap: FLAPPY_BLOCK.box.startRow + 1 };
  const course = { name: 'Staged', walls: walls.map((wall) => ({ ...level, ...wall })) };
  return new Run(newSetup({ game: 'flappy-block', mode }, { seed: 0, course }));
}

/** Keeps the box at its height until it jumps, so that a test needn't fly it. */
export function hover(run: Run): Run {
  const { Gravity, Velocity } = run.world.components;
  Gravity.floatTicks[run.world.player] = FOREVER;
  Velocity.y[run.world.player] = 0;
  return run;
}

/** The things of one kind, from left to right. */
export function thingsOf({ world }: Run, kind: string): number[] {
  const { Glyphs, Position } = world.components;
  return [...world.queries.drawn]
    .filter((entity) => Glyphs.kind[entity] === kind)
    .sort((a, b) => Position.x[a] - Position.x[b]);
}
