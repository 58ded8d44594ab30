import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { hashText, mix } from './hash';

/**
 * A random stream named by a seed, a purpose and an index, such as "wave 12 of seed 7".
 * Each piece of a level has its own, so a run's whole random state is its seed and a counter.
 */
export class Random {
  private readonly source: RandomGenerator;

  constructor(seed: number, purpose: string, index = 0) {
    // pure-rand leaves small seeds unmixed.
    const key = mix(hashText(purpose, seed), index);
    this.source = xoroshiro128plusFromState([1, 2, 3, 4].map((word) => mix(key, seed + word) | 0));
  }

  /** Both ends are included. */
  between(least: number, most: number): number {
    return uniformInt(this.source, least, most);
  }

  chance(percent: number): boolean {
    return this.between(0, 99) < percent;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)];
  }

  /** An index into `weights`, each as likely as its weight. */
  weighted(weights: readonly number[]): number {
    const total = weights.reduce((sum, weight) => sum + weight);
    let left = this.between(1, total);
    let index = 0;
    while (left > weights[index]) left -= weights[index++];
    return index;
  }
}
