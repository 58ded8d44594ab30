import { IDLE, steer } from '../../src/core/input';
import { Random } from '../../src/core/random';
import { CELL, seconds } from '../../src/core/units';
import { catcher } from '../../src/games/falling-money/pilot/catcher';
import { jumper } from '../../src/games/flappy-block/pilot/jumper';
import { dasher } from '../../src/games/sky-fight/pilot/dasher';
import { dodger } from '../../src/games/sky-fight/pilot/dodger';
import type { SimulatedPlayer, Skill, Temper } from '../../src/pilot/player';
import { type Result, Run } from '../../src/runs/run';
import { seedSetup, type VersionName } from '../modes';

/** A run that is still going after this long is stopped, and counts as it stands. */
const LONGEST_TICKS = seconds(600);

const PLAYERS: Readonly<Record<string, (skill: Skill, random: Random, temper: Temper) => SimulatedPlayer>> = {
  'falling-money': catcher,
  'sky-fight': dodger,
  'flappy-block': jumper,
};

/** The seed decides its slips of timing. */
export function simulatedPlayer({ game }: VersionName, skill: Skill, seed: number, temper: Temper): SimulatedPlayer {
  return PLAYERS[game](skill, new Random(seed, 'fingers'), temper);
}

/** A simulated player's runs on seeds 0, 1, 2 and so on. */
export function trialRuns(name: VersionName, seedCount: number, skill: Skill, temper: Temper = 'cautious'): Run[] {
  return playSeeds(name, seedCount, (seed) => simulatedPlayer(name, skill, seed, temper));
}

export function trials(name: VersionName, seedCount: number, skill: Skill, temper?: Temper): Result[] {
  return trialRuns(name, seedCount, skill, temper).map((run) => run.result());
}

/** Ace, played by one who takes risks and dashes too. */
export function dashingRuns(name: VersionName, seedCount: number, skill: Skill): Run[] {
  return playSeeds(name, seedCount, (seed) => dasher(skill, new Random(seed, 'fingers')));
}

/** The results of a player who does nothing, having first steered to a column if one is given. */
export function idleTrials(name: VersionName, seedCount: number, column?: number): Result[] {
  const idler: SimulatedPlayer = ({ components, player }) => {
    const distance = column === undefined ? 0 : column - components.Position.x[player] / CELL;
    return Math.abs(distance) < 1 ? IDLE : steer(distance);
  };
  return playSeeds(name, seedCount, () => idler).map((run) => run.result());
}

export function playSeeds(name: VersionName, seedCount: number, playerFor: (seed: number) => SimulatedPlayer): Run[] {
  return Array.from({ length: seedCount }, (_, seed) => {
    const run = new Run(seedSetup(name, seed));
    const player = playerFor(seed);
    while (!run.isOver && run.world.tick < LONGEST_TICKS) run.step(player(run.world));
    return run;
  });
}
