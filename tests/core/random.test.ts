import { describe, expect, it } from 'vitest';
import { Random } from '../../src/core/random';
import { range } from '../support/play';

const draws = (random: Random) => range(8).map(() => random.between(0, 1_000_000));
const shareOf = (count: number, happens: (index: number) => boolean) => range(count).filter(happens).length / count;

describe('a random stream', () => {
  it('follows from its seed, purpose and index, and differs with each', () => {
    const stream = draws(new Random(7, 'wave', 3));
    expect(draws(new Random(7, 'wave', 3))).toEqual(stream);
    for (const other of [new Random(8, 'wave', 3), new Random(7, 'wall', 3), new Random(7, 'wave', 4)]) {
      expect(draws(other)).not.toEqual(stream);
    }
  });

  it.each([
    ['the smallest seeds', (index: number) => new Random(index, 'line')],
    ['the largest seeds', (index: number) => new Random(2 ** 32 - 1 - index, 'line')],
    ['neighbouring indices', (index: number) => new Random(0, 'line', index)],
  ])('is even from its first draw over %s', (_, streamOf) => {
    expect(shareOf(2000, (index) => streamOf(index).chance(50))).toBeCloseTo(0.5, 1);
  });

  it('includes both ends of a range, and every choice', () => {
    const random = new Random(1, 'ends');
    expect(new Set(range(100).map(() => random.between(-1, 1)))).toEqual(new Set([-1, 0, 1]));
    expect(new Set(range(100).map(() => random.pick(['a', 'b'])))).toEqual(new Set(['a', 'b']));
  });

  it('draws by weight, and never what weighs nothing', () => {
    const random = new Random(1, 'weights');
    const drawn = range(2000).map(() => random.weighted([0, 3, 0, 1]));
    expect(new Set(drawn)).toEqual(new Set([1, 3]));
    expect(shareOf(drawn.length, (index) => drawn[index] === 1)).toBeCloseTo(0.75, 1);
  });
});
