import { IDLE, LEFT, RIGHT } from '../../src/core/input';
import { CELL } from '../../src/core/units';
import { beats } from '../../src/pilot/limits';
import { hold, type PilotStyles } from '../../src/pilot/style';
import type { HailWorld } from './components';

const STEPS = [IDLE, LEFT, RIGHT].map((input) => hold(input, beats(0.2)));

/** The search knows what loses. A style only says what to try, and which of the surviving plans is best. */
export const pilotStyles: PilotStyles<HailWorld> = () => [
  {
    horizonBeats: beats(1.2),
    commitBeats: beats(0.4),
    glanceBeats: beats(0.4),
    passes: [{ width: 4, manoeuvres: () => STEPS }],
    value: (world) => world.score + 20 * world.queries.sheltered.length - distanceFromMiddle(world) / 100,
    key: (world) => Math.round(columnOf(world)),
  },
];

function columnOf(world: HailWorld): number {
  return world.components.Position.x[world.player] / CELL;
}

function distanceFromMiddle(world: HailWorld): number {
  return Math.abs(columnOf(world) - world.table.board.columns / 2);
}
