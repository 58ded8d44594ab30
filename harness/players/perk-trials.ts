import { Random } from '../../src/core/random';
import { PERKS, type Perk, pairFor } from '../../src/games/falling-money/perks';
import { type Choice, catcher } from '../../src/games/falling-money/pilot/catcher';
import type { Skill, Temper } from '../../src/pilot/player';
import { playSeeds } from './trials';

const RUSH = { game: 'falling-money', mode: 'rush' };
/** The shifts that open with the first deal, in which every perk falls once. */
const FIRST_DEAL = Array.from({ length: PERKS.length / 2 }, (_, pair) => pair + 2);

/** Two runs of one seed that differ only in which crate of a pair was caught. */
export interface Duel {
  readonly winner: Perk;
  readonly loser: Perk;
}

/** The scores in Rush of a player with this choice of crates, on seeds 0, 1, 2 and so on. */
export function rushScores(seedCount: number, skill: Skill, temper: Temper, choice: Choice | null): number[] {
  const runs = playSeeds(RUSH, seedCount, (seed) => catcher(skill, new Random(seed, 'fingers'), temper, choice));
  return runs.map(({ world }) => world.score);
}

/** Each pair of the first deal, played both ways. The higher score wins; a tie, or a pair never reached, is left out. */
export function duels(seedCount: number, skill: Skill, temper: Temper): Duel[] {
  const leftScores = rushScores(seedCount, skill, temper, () => 'left');
  return FIRST_DEAL.flatMap((shift) =>
    rushScores(seedCount, skill, temper, (now) => (now === shift ? 'right' : 'left')).flatMap((score, seed) => {
      if (score === leftScores[seed]) return [];
      const [left, right] = pairFor(seed, shift);
      return score > leftScores[seed] ? { winner: right, loser: left } : { winner: left, loser: right };
    }),
  );
}

/** In what percentage of its duels a perk was the better. */
export function winPercent(all: readonly Duel[], perk: Perk): number {
  const own = all.filter(({ winner, loser }) => winner === perk || loser === perk);
  return (100 * own.filter(({ winner }) => winner === perk).length) / own.length;
}
