import { describe, expect, test } from 'vitest';
import { roomSetup, seedSetup } from '../../harness/modes';
import { verdictOf } from '../../src/app/result/verdict';
import { aRun } from '../support/stored-runs';

const MONEY = seedSetup({ game: 'falling-money', mode: 'classic', rules: 1 }, 7);
const SKY = seedSetup({ game: 'sky-fight', mode: 'classic', rules: 1 }, 7);
const FLAPPY = seedSetup({ game: 'flappy-block', mode: 'classic', rules: 1 }, 7);

function runOn({ game, mode, rules, level }, fields) {
  return fields ? aRun({ game, mode, rules, level, ...fields }) : null;
}

function verdict(setup, fields, { record, onLevel, rival, stars = [], rank = null, day } = {}) {
  const rivals = rival && [
    { name: 'The ghost', speed: 100, practice: false, ...rival, result: runOn(setup, rival).result },
  ];
  return verdictOf({
    plan: { setup, origin: 'chosen', rivals, day },
    run: runOn(setup, fields),
    bests: { record: runOn(setup, record), onLevel: runOn(setup, onLevel) },
    starsBefore: new Map(stars),
    rank,
    isUnsaved: false,
  });
}

const words = ({ headline, score, comparison }) => `${headline} | ${score} | ${comparison}`;

describe('a run on its own', () => {
  test.each([
    [{ score: 30 }, { record: { score: 20 } }, 'New record! | 30 m | Best before: 20 m'],
    [{ score: 30, origin: 'chosen' }, { record: { score: 20 } }, 'New record! | 30 m | Best before: 20 m'],
    [{ score: 20 }, { record: { score: 20 }, rank: 2 }, 'Crashed | 20 m | Record: 20 m · Rank 2'],
    [{ score: 20 }, { rank: 1 }, 'Your first record | 20 m | Crashed'],
    [{ score: 2000 }, { rank: 1 }, 'Silver medal | 2,000 m | Your first record'],
    [{ score: 600 }, { record: { score: 900 } }, 'Bronze medal | 600 m | Record: 900 m'],
    [{ score: 30, origin: 'practice' }, { record: { score: 20 } }, "Practice: crashed | 30 m | Practice isn't ranked"],
  ])('%j after %j', (fields, before, expected) => {
    expect(words(verdict(SKY, fields, before))).toBe(expected);
  });

  test.each([
    [SKY, { score: 160 }, '340 m to bronze'],
    [SKY, { score: 2000 }, '2,000 m to gold'],
    [SKY, { score: 8000 }, undefined],
    [SKY, { score: 160, origin: 'practice' }, undefined],
    [FLAPPY, { score: 19 }, '1 wall to silver'],
    [MONEY, { outcome: 'won', ticks: 720, par: 480 }, '0.5 s to silver'],
    [MONEY, { outcome: 'won', ticks: 480, par: 480 }, '0.1 s to platinum'],
    [MONEY, { ticks: 480, par: 480 }, undefined],
    [roomSetup(1), { outcome: 'won', stars: 0b111 }, '7 stars to bronze'],
  ])('says how far the next medal is (%#)', (setup, fields, gap) => {
    expect(verdict(setup, fields).gap).toBe(gap);
  });

  test('nothing earns no praise', () => {
    expect(words(verdict(FLAPPY, { score: 0 }))).toBe('Dragged back | 0 walls | No record yet');
    expect(words(verdict(MONEY, { ticks: 444 }))).toBe('Broke | Lost after 3.7 s | No record yet');
  });

  test("a daily is measured against today's best, unless it breaks the record", () => {
    const before = { day: '2030-05-04', record: { score: 50 }, onLevel: { score: 20 } };
    expect(words(verdict(SKY, { score: 10 }, before))).toBe("Crashed | 10 m | Today's best: 20 m");
    expect(words(verdict(SKY, { score: 30 }, before))).toBe('Your best today! | 30 m | Best before: 20 m');
    expect(words(verdict(SKY, { score: 60 }, before))).toBe('New record! | 60 m | Best before: 50 m');
  });

  test('it claims nothing before the store has answered', () => {
    const facts = { plan: { setup: SKY }, run: aRun(), bests: null, starsBefore: new Map(), rank: null };
    expect(verdictOf(facts)).toMatchObject({ headline: 'Crashed', comparison: '', isCelebrated: false });
  });
});

describe('a race', () => {
  const won = (seconds) => ({ outcome: 'won', ticks: seconds * 120, par: 480 });

  test.each([
    [MONEY, won(7.7), won(4.7), 'The ghost won the race', 'The ghost won in 4.7 s (par +0.7)'],
    [MONEY, { ticks: 600 }, { ticks: 6996 }, 'Nobody won the race', 'The ghost lost after 58.3 s'],
    [MONEY, won(9), { outcome: null }, 'You won the race', 'The ghost stopped after 5.0 s'],
    [SKY, { score: 1200 }, { score: 1000 }, 'You won the race', 'The ghost got 1,000 m'],
    [SKY, { score: 9 }, { score: 9 }, 'The race is a tie', 'The ghost got 9 m'],
    [
      SKY,
      { score: 9 },
      { practice: true, speed: 50 },
      'The ghost (practice, 50% speed) won the race',
      'The ghost (practice, 50% speed) got',
    ],
  ])('says who won, and what the rival did (%#)', (setup, mine, rival, headline, comparison) => {
    expect(verdict(setup, mine, { rival })).toMatchObject({
      headline,
      comparison: expect.stringContaining(comparison),
    });
  });

  test('won at a lower speed says so', () => {
    const { headline } = verdict(SKY, { score: 30, speed: 50 }, { rival: { score: 20 } });
    expect(headline).toBe('You won the race at 50% speed');
  });

  test('a record set in it is still told', () => {
    const { comparison } = verdict(SKY, { score: 30 }, { rival: { score: 40 }, record: { score: 20 } });
    expect(comparison).toBe('The ghost got 40 m · New record! · Best before: 20 m');
  });
});

describe('a room', () => {
  const ROOM = roomSetup(2);
  const stars = [
    [1, 0b111],
    [2, 0b011],
  ];

  test('won over two runs names the new star and the total', () => {
    const second = verdict(ROOM, { outcome: 'won', stars: 0b101 }, { stars });
    expect(words(second)).toMatch(/^Room cleared \| 3 of 3 stars \| New star: Every bone · 6 of 30 stars in act 1$/);
    expect(second).toMatchObject({ stars: 0b111, isCelebrated: true });
  });

  test('won again, or in practice, adds nothing', () => {
    expect(verdict(ROOM, { outcome: 'won', stars: 0b001 }, { stars }).comparison).toMatch(/^No new star · 5 of/);
    expect(verdict(ROOM, { outcome: 'won', stars: 0b111, origin: 'practice' }, { stars }).isCelebrated).toBe(false);
  });

  test("counts only its own act's stars, so that the first act's medal stands and the second's starts afresh", () => {
    const firstAct = Array.from({ length: 10 }, (_, index) => [index + 1, 0b111]);
    const won = { outcome: 'won', stars: 0b011 };
    expect(verdict(roomSetup(10), won, { stars: [...firstAct, [11, 1]] }).medal).toBe('platinum');
    expect(verdict(roomSetup(11), won, { stars: firstAct })).toMatchObject({
      medal: null,
      comparison: '2 of 30 stars in act 2',
    });
    const secondAct = firstAct.map(([room, bits]) => [room + 10, bits]);
    expect(verdict(roomSetup(20), won, { stars: secondAct }).medal).toBe('platinum');
  });

  test('shows the medal for all stars after a win, and never after a crash', () => {
    const all = Array.from({ length: 10 }, (_, index) => [index + 1, 0b111]);
    expect(verdict(ROOM, { outcome: 'won', stars: 1 }, { stars: all }).medal).toBe('platinum');
    expect(verdict(ROOM, { score: 3 }, { stars: all })).toMatchObject({ medal: null, stars: null, score: '3 walls' });
  });
});
