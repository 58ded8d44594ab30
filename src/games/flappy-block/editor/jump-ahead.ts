import { cells } from '../../../core/units';
import type { Setup } from '../../../runs/setup/mode';
import type { FactoryWorld } from '../components';
import { paceOnTick, tickAfter, wallColumns } from './geometry';
import { rulesetOf, withRuleset } from './ruleset';

/** A point part of the way along a course. */
export interface Start {
  /** How many columns the level has moved. */
  readonly scroll: number;
  /** The index of the first wall to build. Those before it count as passed. */
  readonly firstWall: number;
}

/** A setup whose world starts part of the way along its course, without playing what comes before. */
export function jumpAhead(setup: Setup, start: Start): Setup {
  return withRuleset(setup, {
    configure(level) {
      const config = rulesetOf(setup).configure(level);
      return {
        ...config,
        generator(world) {
          if (world.components.Spawner.count[world.spawner] === 0) moveSpawner(world, start);
          config.generator(world);
        },
      };
    },
  });
}

/** Leaves the spawner as it would be at that point, just after it had built the wall before the first. */
function moveSpawner(world: FactoryWorld, { scroll, firstWall }: Start): void {
  const { Spawner, LastGap, Pace } = world.components;
  const { spawner, table } = world;
  const passed = table.course?.walls.slice(0, firstWall) ?? [];
  const lastColumn = wallColumns(table, passed).at(-1) ?? table.walls.startColumn;
  world.tick = tickAfter(table, scroll);
  world.score = firstWall;
  Pace.now[spawner] = paceOnTick(table, world.tick);
  Spawner.count[spawner] = firstWall;
  Spawner.wait[spawner] = cells(lastColumn - scroll - table.board.columns);
  LastGap.row[spawner] = passed.at(-1)?.gap ?? LastGap.row[spawner];
}
