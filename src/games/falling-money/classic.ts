import { formatTime, meter } from '../../core/format';
import { Random } from '../../core/random';
import { seconds } from '../../core/units';
import { SEEDS, seedOf } from '../../runs/setup/level';
import type { Ruleset } from '../../runs/setup/ruleset';
import { collision } from '../../systems/collision';
import { fall } from '../../systems/fall';
import { input } from '../../systems/input';
import { savePreviousPosition } from '../../systems/save-previous-position';
import { score } from '../../systems/score';
import { spawn } from '../../systems/spawn';
import type { ClassicWorld } from './components';
import { addLine, populateSky, randomLine, skyConfig } from './sky';
import { catchForPoints } from './systems/catch';
import { CLASSIC_TABLE_1, type ClassicTable, RUBBISH } from './tables';

function moneyClassic(table: ClassicTable): Ruleset<ClassicWorld> {
  const { board, points } = table;
  return {
    levelKinds: [SEEDS],
    systems: { savePreviousPosition, input, spawn, fall, collision, catchForPoints, score },
    medals: table.medals,
    provingTicks: seconds(120),

    configure: (level) => ({
      ...skyConfig(table),
      table: { ...table, seed: seedOf(level) },
      generator: addRandomLine,
      winAt: points.win,
      loseAt: points.lose,
    }),

    populate(world) {
      world.score = points.start;
      populateSky(world);
    },

    captions: (world) => [
      { text: 'FALLING MONEY', row: 0, align: 'left' },
      { text: formatTime(world.tick), row: 0, align: 'right' },
      { text: `Score: ${world.score}`, row: board.rows - 1, align: 'left' },
      {
        text: `${points.lose} ${meter(world.score, points.win, 20)} ${points.win}`,
        row: board.rows - 1,
        align: 'right',
      },
    ],
  };
}

export const CLASSIC_1 = moneyClassic(CLASSIC_TABLE_1);

function addRandomLine(world: ClassicWorld): void {
  const { table } = world;
  const index = world.components.Spawner.count[world.spawner];
  const random = new Random(table.seed, 'line', index);
  let line = randomLine(table, random);
  while (!isFairStart(table, index, line)) line = randomLine(table, random);
  addLine(world, line, table.lineTicks);
}

function isFairStart({ basket, safeLines }: ClassicTable, lineIndex: number, line: string): boolean {
  const overBasket = line[basket.startColumn];
  if (lineIndex === 0) return overBasket === ' ';
  return lineIndex >= safeLines || overBasket !== RUBBISH;
}
