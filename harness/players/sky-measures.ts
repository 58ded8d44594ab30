import type { World } from '../../src/components/world/world';
import { IDLE } from '../../src/core/input';
import { seconds } from '../../src/core/units';
import { fly } from '../../src/pilot/pilot';
import { Run } from '../../src/runs/run';
import type { Setup } from '../../src/runs/setup/mode';
import { stylesOf } from '../modes';

const MOVES = { from: seconds(30), until: seconds(150) };

/** The mean number of planes in the sky between two times, in seconds. */
export function planesInSky(setup: Setup, from: number, until: number): number {
  return meanOver(setup, from, until, ({ queries }) => queries.hazards.length);
}

/** The percentage of that time in which one plane in the sky is at least twice as fast as another. */
export function mixedSpeeds(setup: Setup, from: number, until: number): number {
  return meanOver(setup, from, until, ({ components, queries }) => {
    const speeds = Array.from(queries.hazards, (plane) => components.Velocity.y[plane]);
    return Math.max(...speeds) >= 2 * Math.min(...speeds) ? 100 : 0;
  });
}

/** No crash ends the count. */
function meanOver(setup: Setup, from: number, until: number, figureOf: (world: World) => number): number {
  const run = new Run(setup);
  const { world } = run;
  let total = 0;
  while (world.tick < seconds(until)) {
    run.step(IDLE);
    world.outcome = null;
    if (world.tick > seconds(from)) total += figureOf(world);
  }
  return total / seconds(until - from);
}

/** The pilot's presses of a steering key, in the two minutes after the first half minute. */
export function movesPerMinute(setup: Setup): number {
  const { inputs } = fly(setup, stylesOf(setup), { untilTick: MOVES.until }).recording();
  const presses = inputs.filter((input, tick) => tick >= MOVES.from && input !== IDLE && input !== inputs[tick - 1]);
  return (presses.length * seconds(60)) / (MOVES.until - MOVES.from);
}
