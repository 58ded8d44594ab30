import type { Parts } from '../../runs/setup/parts';
import type { FactoryWorld } from './components';
import { WALLS_PER_HALL } from './tables';

export const HALL_PARTS: Parts<FactoryWorld> = {
  noun: 'Hall',
  measure: 'score',
  startOf: (_table, number) => (number - 1) * WALLS_PER_HALL,
  describe: (_table, number) => `Walls ${(number - 1) * WALLS_PER_HALL + 1} to ${number * WALLS_PER_HALL}`,
  isCalm: ({ components, player }) => components.Gravity.direction[player] > 0,
};
