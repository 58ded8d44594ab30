import type { GamePrompts, Prompt } from '../../runs/prompt';
import { type ClassicWorld, hasCrates, type MoneyWorld, type RushWorld } from './components';
import { perkCount, perkLevel } from './perks';
import { loadWorth, shiftProgress } from './shifts';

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
  { id: 'crate', textFor: ({ queries }) => queries.crates.length > 0 && 'Catch one crate to keep its perk' },
  {
    id: 'overtime',
    textFor: (world) =>
      shiftProgress(world).plan.number > world.table.rush.shifts.length &&
      perkCount(world) > 0 &&
      'Overtime: perks raise the quota',
  },
  {
    id: 'jackpot',
    textFor: (world) =>
      hasCrates(world) &&
      perkLevel(world, 'Jackpot') > 0 &&
      `Loads under ${world.table.perks.jackpot.load} now pay half`,
  },
  { id: 'daredevil', textFor: (world) => perkLevel(world, 'Daredevil') > 0 && 'Let rubbish land right beside you' },
  {
    id: 'bank',
    textFor(world) {
      const load = world.components.Load.amount[world.player];
      const isWorthIt = isShiftEnding(world) ? load > 0 : load >= LOAD_WORTH_BANKING && loadWorth(world) >= load;
      return isWorthIt && `Touch a wall to bank ${loadWorth(world)}`;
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
