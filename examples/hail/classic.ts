import { createEntity, sprite } from '../../src/components/world/entities';
import { recordText } from '../../src/core/format';
import { cells, perSecond, seconds } from '../../src/core/units';
import { SEEDS, seedOf } from '../../src/runs/setup/level';
import type { Ruleset } from '../../src/runs/setup/ruleset';
import { collision } from '../../src/systems/collision';
import { cull } from '../../src/systems/cull';
import { fall } from '../../src/systems/fall';
import { input } from '../../src/systems/input';
import { odometer } from '../../src/systems/odometer';
import { savePreviousPosition } from '../../src/systems/save-previous-position';
import { score } from '../../src/systems/score';
import { spawn } from '../../src/systems/spawn';
import { createComponents, createQueries, type HailWorld } from './components';
import { shelter } from './shelter';
import { HAIL_1, type HailTable } from './tables';
import { dropSomething } from './weather';

function hailClassic(table: HailTable): Ruleset<HailWorld> {
  const { board, walker } = table;
  return {
    levelKinds: [SEEDS],
    systems: { savePreviousPosition, input, spawn, fall, cull, collision, shelter, odometer, score },
    medals: table.medals,
    provingTicks: table.hardestTicks + seconds(30),

    configure: (level) => ({
      board,
      capacity: 24,
      table: { ...table, seed: seedOf(level) },
      generator: dropSomething,
      createComponents,
      createQueries,
    }),

    populate(world) {
      createEntity(world, {
        Player: {},
        ...sprite('walker', walker.art, cells(board.columns / 2), cells(board.rows - walker.art.height)),
        Steering: { rightmost: cells(board.columns - walker.art.width) },
        Gliding: { speed: perSecond(walker.columnsPerSecond) },
        Odometer: { ticksPerPoint: walker.ticksPerPoint },
      });
      createEntity(world, { RowQueue: {}, Spawner: { wait: 1 }, Pace: { now: 1 } });
    },

    captions: (world, record) => [
      { text: `Score: ${world.score}`, row: 0, align: 'left' },
      { text: recordText(record), row: 0, align: 'right' },
    ],
  };
}

export const CLASSIC_1 = hailClassic(HAIL_1);
