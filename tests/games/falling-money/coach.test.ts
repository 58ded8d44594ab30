import { describe, expect, it } from 'vitest';
import { seconds } from '../../../src/core/units';
import { COACH } from '../../../src/games/falling-money/coach';
import { grant } from '../../../src/games/falling-money/systems/crates';
import { start } from '../../support/play';

const event = (type: string, amount = 0, tick = 0) => ({ type, amount, tick, x: 0, y: 0 });

/** So many coins in a row, and then a bank or a spill. */
function streak(coins: number, end: 'banked' | 'spilled') {
  const caught = Array.from({ length: coins }, (_, index) => event('caught', 10 * Math.min(5, index + 1)));
  const load = caught.reduce((sum, { amount }) => sum + amount, 0);
  return [...caught, event(end, end === 'banked' ? load : -load)];
}

describe.each([1, 2])('the coach of Rush, version %i', (rules) => {
  /** The first shift's quota is 120. */
  function advice(events, { score = 0, load = 0, outcome = 'lost' } = {}) {
    const { world } = start({ game: 'falling-money', mode: 'rush', rules });
    Object.assign(world, { score, outcome });
    world.components.Load.amount[world.player] = load;
    return COACH.advise(events, world);
  }

  it('adds up the spills', () => {
    expect(advice([...streak(20, 'spilled'), ...streak(30, 'spilled')])).toBe('You spilled 2,300. Bank sooner.');
  });

  it('puts first a load that would have met the quota, and no smaller one', () => {
    const events = streak(20, 'spilled');
    expect(advice(events, { score: 60, load: 60 })).toBe('You still held 60. Bank before the line lands.');
    expect(advice(events, { score: 50, load: 60 })).toBe('You spilled 900. Bank sooner.');
  });

  it('weighs short streaks against spills', () => {
    const timid = [...streak(2, 'banked'), ...streak(2, 'banked'), ...streak(10, 'banked')];
    expect(advice([...timid, ...streak(4, 'spilled')])).toBe('You banked 2 short streaks. Longer ones pay more.');
    expect(advice([...timid, ...streak(5, 'spilled')])).toBe('You spilled 150. Bank sooner.');
  });

  it('blames no spill that cost nothing, and says nothing of a clean run that was left', () => {
    expect(advice(streak(0, 'spilled'), { score: 100 })).toBe('You were 20 short. Follow the string of coins.');
    expect(advice(streak(10, 'banked'), { outcome: null })).toBeNull();
  });
});

describe('the coach of Rush with crates', () => {
  const { world } = start({ game: 'falling-money', mode: 'rush', rules: 2 });

  it('weighs a perk that was passed up by what was banked after it', () => {
    const passedAt = (tick: number) => [
      ...streak(5, 'spilled'),
      event('banked', 2000, 50),
      event('crates-missed', 0, tick),
    ];
    expect(COACH.advise(passedAt(10), world)).toBe('You passed up 1 perk. Catch a crate between shifts.');
    expect(COACH.advise(passedAt(90), world)).toBe('You spilled 150. Bank sooner.');
  });

  it("doesn't tell the holder of a Jackpot to bank sooner", () => {
    const { world: lucky } = start({ game: 'falling-money', mode: 'rush', rules: 2 });
    grant(lucky, lucky.player, 'Jackpot');
    expect(COACH.advise(streak(20, 'spilled'), lucky)).toBe('You spilled 900. Bank at 700.');
  });

  it('adds up what a Jackpot took from small loads', () => {
    const events = [event('docked', -200), event('docked', -100), ...streak(5, 'spilled')];
    expect(COACH.advise(events, world)).toBe('Small loads cost you 300. With Jackpot, bank 700.');
  });
});

describe('the coach of Classic', () => {
  function advice(events, endSeconds: number) {
    const { world } = start({ game: 'falling-money', mode: 'classic' });
    world.tick = seconds(endSeconds);
    return COACH.advise(events, world);
  }
  const coinsAt = (...times: number[]) => times.map((time) => event('caught', 10, seconds(time)));

  it('counts what rubbish cost', () => {
    const events = [event('stung', -15), ...coinsAt(5), event('stung', -15)];
    expect(advice(events, 5)).toBe('Rubbish cost you 30 points. Look up before you move.');
  });

  it('names the longest wait for a coin, if it was long', () => {
    expect(advice(coinsAt(1, 2, 4.5, 5, 6), 6)).toBe('You went 2.5 s without a coin. Head for the nearest.');
    expect(advice(coinsAt(1, 2, 3, 4, 5), 5)).toBeNull();
  });
});

it.each([
  ['late', 'You moved left 0.2 s late.'],
  ['early', 'You moved left 0.2 s early.'],
  ['missing', 'You needed to move left.'],
  ['needless', "You moved left when you didn't need to."],
] as const)('words a move that was %s', (fault, words) => {
  expect(COACH.describeFix({ control: 'left', fault, by: '0.2 s' })).toBe(words);
});
