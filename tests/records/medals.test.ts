import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { catalog, MODES } from '../../harness/modes';
import { medalFor, medalValue, nextMedal } from '../../src/records/medals';
import { aRun, RANKINGS } from '../support/stored-runs';

const MONEY = await catalog.loadMode(RANKINGS.money);
const FLAPPY = await catalog.loadMode(RANKINGS.flappy);
const ESCAPE = await catalog.loadMode(RANKINGS.room);
const LADDER = [null, 'bronze', 'silver', 'gold', 'platinum'];

describe('medals', () => {
  it('are earned on reaching the mark, and name the next one', () => {
    expect([4, 5, 19, 20].map((walls) => medalFor(FLAPPY, walls))).toEqual([null, 'bronze', 'bronze', 'silver']);
    expect(nextMedal(FLAPPY, 5)).toEqual({ medal: 'silver', goal: '20 walls' });
  });

  it('go by time over par in Falling Money, where a loss earns none and only beating par earns the top one', () => {
    expect([Infinity, 40, 0, -1].map((tenths) => medalFor(MONEY, tenths))).toEqual([
      null,
      'bronze',
      'gold',
      'platinum',
    ]);
    expect(nextMedal(MONEY, Infinity)).toEqual({ medal: 'bronze', goal: 'within 4.0 s of par' });
    expect(nextMedal(MONEY, 0)).toEqual({ medal: 'platinum', goal: 'a time under par' });
  });

  it("keep Escape's top medal for every star", () => {
    expect(nextMedal(ESCAPE, 29)).toEqual({ medal: 'platinum', goal: '30 stars' });
    expect(nextMedal(ESCAPE, 30)).toBeNull();
  });

  it.each(MODES)('climb through all four in order as results improve in $game $mode $rules', (name) => {
    const values = Array.from({ length: 50_000 }, (_, step) => (name.info.measure === 'par' ? 1000 - step : step));
    const medals = values.map((value) => medalFor(name, value));
    expect(medals.filter((medal, index) => medal !== medals[index - 1])).toEqual(LADDER);
  });

  it.each([
    ['a score', 10, {}],
    ['a time over par', 12, { ...RANKINGS.money, outcome: 'won', ticks: 756, par: 612 }],
    ['nothing after a win in a room', null, { ...RANKINGS.room, outcome: 'won' }],
    ['nothing after a crash in a room', null, RANKINGS.room],
    ['nothing until par is known', null, { ...RANKINGS.money, outcome: 'won' }],
    ['nothing in practice', null, { origin: 'practice' }],
    ["nothing on a player's course", null, RANKINGS.course],
  ])('go by %s', (_, value, fields) => {
    const run = aRun(fields);
    expect(medalValue(catalog.modeInfo(run), run)).toBe(value);
  });

  it('always aim one step above the medal held', () => {
    fc.assert(
      fc.property(fc.constantFrom(...MODES), fc.integer({ min: -50, max: 40_000 }), (name, value) => {
        expect(nextMedal(name, value)?.medal).toBe(LADDER[LADDER.indexOf(medalFor(name, value)) + 1]);
      }),
    );
  });
});
