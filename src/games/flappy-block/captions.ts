import { formatTime } from '../../core/format';
import type { Caption } from '../../runs/setup/ruleset';
import type { FactoryWorld } from './components';

/** The top line: the mode's score, any countdowns, and the charges. */
export function factoryCaptions(world: FactoryWorld, scoreText: string): Caption[] {
  const { Magic, Reversal } = world.components;
  const [magicTicks, reversedTicks] = [Magic.ticksLeft[world.player], Reversal.ticksLeft[world.player]];
  const magicWord = magicTicks > Magic.warningTicks[world.player] ? 'MAGIC' : 'MAGIC ENDS';
  const countdowns = [
    ...(reversedTicks > 0 ? [`↑ UP ${formatTime(reversedTicks)}`] : []),
    ...(magicTicks > 0 ? [`${magicWord} ${formatTime(magicTicks)}`] : []),
  ];
  return [
    { text: scoreText, row: 0, align: 'left' },
    { text: countdowns.join('  '), row: 0, align: 'centre' },
    { text: `Magic numbers: ${Magic.charges[world.player]}`, row: 0, align: 'right' },
  ];
}
