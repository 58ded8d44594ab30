import { TICKS_PER_SECOND } from '../../core/units';
import type { Parts } from '../../runs/setup/parts';
import type { RushWorld } from './components';

export const SHIFTS: Parts<RushWorld> = {
  noun: 'Shift',
  measure: 'ticks',
  // Deeper into overtime, perks raise the quota beyond the pilot.
  greedyUpTo: 10,
  // A missed quota ends a run on its shift's last tick, so the next begins one later.
  startOf: ({ timetable }, number) => (number > 1 ? timetable.endTickOf(number - 1) + 1 : 0),
  describe: ({ timetable }, number) => `${Math.round(timetable.endTickOf(number - 1) / TICKS_PER_SECOND)} s into a run`,
};
