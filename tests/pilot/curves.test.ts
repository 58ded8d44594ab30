import { describe, expect, it } from 'vitest';
import { seedSetup, stylesOf } from '../../harness/modes';
import { percentile } from '../../harness/percentile';
import { idleTrials, trials } from '../../harness/players/trials';
import { TICKS_PER_SECOND } from '../../src/core/units';
import { parTicks } from '../../src/pilot/pilot';
import { CASUAL, CLUMSY, SKILLED } from '../../src/pilot/player';

// Small samples, to catch a rule change that moves a curve far. `npm run curves` holds 500 seeds to the targets.
const MONEY = { game: 'falling-money', mode: 'classic' } as const;
const SKY = { game: 'sky-fight', mode: 'classic' } as const;
const FLAPPY = { game: 'flappy-block', mode: 'classic' } as const;

const median = (values) => percentile(values, 50);
const medianSeconds = (results) => median(results.map(({ ticks }) => ticks)) / TICKS_PER_SECOND;
const wins = (results) => results.filter(({ outcome }) => outcome === 'won').length;

describe('a simulated player', () => {
  it('wins Falling Money when casual, and seldom by doing nothing', () => {
    expect(wins(trials(MONEY, 20, CASUAL))).toBeGreaterThanOrEqual(16);
    expect(wins(idleTrials(MONEY, 20))).toBeLessThan(8);
  });

  it('sometimes beats par when quick', () => {
    const quick = trials(MONEY, 20, SKILLED);
    expect(quick.some(({ ticks }, seed) => ticks < parTicks(seedSetup(MONEY, seed), stylesOf(MONEY)))).toBe(true);
  });

  it.each([
    [SKY, 35, 75],
    [FLAPPY, 20, 60],
  ])('has a run worth playing in %o when casual', (name, leastSeconds, mostSeconds) => {
    const lasted = medianSeconds(trials(name, 25, CASUAL));
    expect(lasted).toBeGreaterThan(leastSeconds);
    expect(lasted).toBeLessThan(mostSeconds);
  });

  it.each([0, 35, 71, 143])('finds no safe place at column %i of Sky Fight', (column) => {
    expect(medianSeconds(idleTrials(SKY, 15, column))).toBeLessThan(30);
  });

  it.each([
    ['falling-money', 'rush', 3],
    ['sky-fight', 'ace', 15],
  ] as const)('gains more by taking risks in %s %s when skilled than when clumsy', (game, mode, seedCount) => {
    const score = (skill, temper) => median(trials({ game, mode }, seedCount, skill, temper).map(({ score }) => score));
    const gain = (skill) => score(skill, 'risky') - score(skill, 'cautious');
    expect(gain(SKILLED)).toBeGreaterThan(Math.max(0, gain(CLUMSY)));
  });
});
