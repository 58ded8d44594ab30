import type { GamePrompts, Prompt } from '../../runs/prompt';
import type { ClassicWorld, MoneyWorld, RushWorld } from './components';
import { shiftProgress } from './shifts';

/** Three coins in a row. */
const LOAD_WORTH_BANKING = 60;

const CLASSIC: Prompt<ClassicWorld>[] = [
  {
    id: 'lose',
    textFor: ({ score, table: { points } }) => score < points.start && `Avoid rubbish: at ${points.lose} you lose`,
  },
  {
    id: 'win',
    textFor: ({ score, table: { points } }) => score > points.start && `${points.win - score} more to win`,
  },
];

const RUSH: Prompt<RushWorld>[] = [
  {
    id: 'bank',
    textFor(world) {
      const load = world.components.Load.amount[world.player];
      return load >= (isShiftEnding(world) ? 1 : LOAD_WORTH_BANKING) && `Touch a wall to bank ${load}`;
    },
  },
  {
    id: 'reset',
    textFor: ({ score, components, player }) =>
      score > 0 && components.Multiplier.value[player] === 1 && 'Banking resets the multiplier',
  },
  {
    id: 'quota',
    textFor(world) {
      const { plan, banked } = shiftProgress(world);
      return isShiftEnding(world) && banked < plan.quota && `Bank ${plan.quota - banked} before the line lands`;
    },
  },
];

export const PROMPTS: GamePrompts<MoneyWorld> = { classic: CLASSIC, rush: RUSH };

/** Whether the line that ends the shift is in view. */
function isShiftEnding(world: RushWorld): boolean {
  return shiftProgress(world).linesLeft < world.table.sky.rows;
}
