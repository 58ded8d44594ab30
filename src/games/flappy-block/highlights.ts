import type { FactoryWorld } from './components';

/** Magic time empties the board, so it counts against a stretch. */
const WORTH: Readonly<Partial<Record<string, number>>> = {
  passed: 2,
  bone: 2,
  reversed: 4,
  blown: 1,
  stamped: 0.5,
  'claw-lunged': 3,
  magic: -4,
};

/** Walls, and whatever makes them harder. */
export function worthWatching({ events }: FactoryWorld): number {
  return events.reduce((sum, { type }) => sum + (WORTH[type] ?? 0), 0);
}
