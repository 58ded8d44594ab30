import type { System } from '../../components/world';
import { formatTime, meter } from '../../core/format';
import { Random } from '../../core/random';
import { seconds } from '../../core/units';
import { collision } from '../../systems/collision';
import { addPoints, catchGlyph } from '../../systems/effects';
import { fall } from '../../systems/fall';
import { input } from '../../systems/input';
import { remember } from '../../systems/remember';
import { score } from '../../systems/score';
import { spawn } from '../../systems/spawn';
import type { Mode } from '../mode';
import { FALLING_MONEY, MONEY, RUBBISH } from './rules';
import { addLine, populateSky, randomLine } from './sky';

const { board, points, basket, safeLines, lineTicks } = FALLING_MONEY;

export const fallingMoneyClassic: Mode = {
  game: 'falling-money',
  mode: 'classic',
  version: 1,
  systems: { remember, input, spawn, fall, collision, score },
  provingTicks: seconds(120),

  rules: ({ seed }) => ({
    board,
    generator: randomSky(seed),
    effects: { line: catchGlyph({ [MONEY]: addPoints(points.money), [RUBBISH]: addPoints(points.rubbish) }) },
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
    { text: `${points.lose} ${meter(world.score, points.win, 20)} ${points.win}`, row: board.rows - 1, align: 'right' },
  ],
};

function randomSky(seed: number): System {
  return (world) => {
    const index = world.components.Spawner.count[world.stage];
    const random = new Random(seed, 'line', index);
    let line = randomLine(random);
    while (!isFairStart(index, line[basket.startColumn])) line = randomLine(random);
    addLine(world, line, lineTicks);
  };
}

function isFairStart(lineIndex: number, overBasket: string): boolean {
  if (lineIndex === 0) return overBasket === ' ';
  return lineIndex >= safeLines || overBasket !== RUBBISH;
}
