import { IDLE } from '../../src/core/input';
import { seconds } from '../../src/core/units';
import { fly } from '../../src/pilot/pilot';
import { Run } from '../../src/runs/run';
import type { Setup } from '../../src/runs/setup/mode';
import { stylesOf } from '../modes';

const FULL_SKY = { from: seconds(120), until: seconds(180) };
const MOVES = { from: seconds(30), until: seconds(150) };

/** The mean number of planes in the sky during the third minute. No crash ends the count. */
export function planesInSky(setup: Setup): number {
  const run = new Run(setup);
  const { world } = run;
  let total = 0;
  while (world.tick < FULL_SKY.until) {
    run.step(IDLE);
    world.outcome = null;
    if (world.tick > FULL_SKY.from) total += world.queries.hazards.length;
  }
  return total / (FULL_SKY.until - FULL_SKY.from);
}

/** The pilot's presses of a steering key, in the two minutes after the first half minute. */
export function movesPerMinute(setup: Setup): number {
  const { inputs } = fly(setup, stylesOf(setup), { untilTick: MOVES.until }).recording();
  const presses = inputs.filter((input, tick) => tick >= MOVES.from && input !== IDLE && input !== inputs[tick - 1]);
  return (presses.length * seconds(60)) / (MOVES.until - MOVES.from);
}
