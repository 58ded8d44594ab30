import type { System } from '../../components/world';
import { TICKS_PER_SECOND } from '../../core/units';
import { addToLoad, bank, spill } from '../../systems/bank';
import { collision } from '../../systems/collision';
import { catchGlyph } from '../../systems/effects';
import { fall } from '../../systems/fall';
import { input } from '../../systems/input';
import { remember } from '../../systems/remember';
import { score } from '../../systems/score';
import { spawn } from '../../systems/spawn';
import type { Mode } from '../mode';
import { FALLING_MONEY, MONEY, RUBBISH, RUSH } from './rules';
import { layShift } from './shaped-sky';
import { endTickOf, shift, shiftOfLine, shiftProgress } from './shifts';
import { addLine, populateSky } from './sky';

const { board, sky } = FALLING_MONEY;

export const fallingMoneyRush: Mode = {
  game: 'falling-money',
  mode: 'rush',
  version: 1,
  systems: { remember, input, spawn, fall, collision, score, bank, shift },
  provingTicks: endTickOf(RUSH.shifts.length + 2),

  rules: ({ seed }) => ({
    board,
    generator: shapedSky(seed),
    effects: { line: catchGlyph({ [MONEY]: addToLoad(RUSH.coinPoints), [RUBBISH]: spill }) },
  }),

  populate: (world) =>
    populateSky(world, { Load: {}, Multiplier: { value: 1, top: RUSH.topMultiplier }, Shift: { number: 1 } }),

  captions(world) {
    const { Load, Multiplier } = world.components;
    const { plan, banked, linesLeft } = shiftProgress(world);
    const secondsLeft = Math.ceil((linesLeft * plan.lineTicks) / TICKS_PER_SECOND);
    const load = `Load ${Load.amount[world.player]}  x${Multiplier.value[world.player]}`;
    return [
      { text: `Shift ${plan.number}  ${secondsLeft} s`, row: 0, align: 'left' },
      { text: banked >= plan.quota ? 'Quota met' : `Quota ${banked}/${plan.quota}`, row: 0, align: 'right' },
      { text: `Score: ${world.score}`, row: board.rows - 1, align: 'left' },
      { text: load, row: board.rows - 1, align: 'right' },
    ];
  },
};

function shapedSky(seed: number): System {
  // A cache and no more: a shift follows from the seed and its number. The sky spans two at most.
  const laid = new Map<number, readonly string[]>();
  return (world) => {
    const index = world.components.Spawner.count[world.stage];
    const plan = shiftOfLine(index);
    const lines = laid.get(plan.number) ?? layShift(seed, plan).lines;
    laid.set(plan.number, lines).delete(plan.number - 2);
    addLine(world, lines[index - plan.firstLine], shiftOfLine(index - sky.rows + 1).lineTicks);
  };
}
