import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { modeOf } from '../../../harness/modes';
import { addDays, dailyTitle, featuredOn } from '../../../src/records/daily/calendar';
import { bestMedal, longerStreak, sinceLastBreak, streakOf, triesOf } from '../../../src/records/daily/progress';
import { dayOfDaily, dayPlayed } from '../../../src/records/daily/recognise';
import { DAY_MS, dailySeed, dayOf } from '../../../src/runs/setup/daily';
import { seedLevel } from '../../../src/runs/setup/level';
import { range } from '../../support/play';

const SKY = { game: 'sky-fight', mode: 'classic' };
const TODAY = '2027-03-01';
const dailyOf = (day) => ({ ...SKY, level: seedLevel(dailySeed(SKY, day)) });

function runOf(score, fields = {}) {
  const result = { ticks: 600, score, outcome: 'lost', stars: 0 };
  return { ...dailyOf(TODAY), speed: 100, origin: 'daily', par: 0, date: 0, result, ...fields };
}

/** A calendar that ends today, with x for a day played. */
function streakIn(calendar) {
  const days = [...calendar].flatMap((mark, at) => (mark === 'x' ? addDays(TODAY, at + 1 - calendar.length) : []));
  return streakOf(new Set(days), TODAY);
}

describe('the daily', () => {
  test('is numbered from the first release', () => {
    const titles = ['2026-12-25', '2027-01-01', '2026-12-24'].map(dailyTitle);
    expect(titles).toEqual(['Daily #1', 'Daily #8', 'Daily']);
  });

  test('takes each mode in turn, whatever the date', () => {
    const turns = range(7).map((index) => featuredOn(addDays('2026-12-23', index), ['a', 'b', 'c']));
    expect(turns.join('')).toBe('bcabcab');
  });

  test('gives a latecomer the turn of another from its date, and changes no other day', () => {
    const [a, b] = ['a', 'b'].map((mode) => ({ game: 'g', mode }));
    const late = { game: 'g', mode: 'c', takesDailyTurn: { of: a, from: '2026-12-29' } };
    const turns = range(8).map((index) => featuredOn(addDays('2026-12-25', index), [a, late, b]).mode);
    expect(turns.join('')).toBe('ababcbcb');
  });

  test('is recognised by its seed alone, on the day or years later', () => {
    const now = Date.parse('2030-06-01T23:00Z');
    for (const day of ['2030-06-02', '2030-06-01', '2026-12-25']) expect(dayOfDaily(dailyOf(day), now)).toBe(day);
    expect(dayOfDaily({ ...dailyOf(TODAY), mode: 'ace' }, now)).toBeNull();
    expect(dayOfDaily({ ...SKY, level: seedLevel(7) }, now)).toBeNull();
  });

  test('counts for its day if it is played then, or finished just after midnight', () => {
    const ends = ['2027-03-01T00:00Z', '2027-03-02T00:05Z', '2027-03-02T09:00Z', '2027-02-28T23:00Z'];
    const days = ends.map((end) => dayPlayed({ ...dailyOf(TODAY), date: Date.parse(end) }));
    expect(days).toEqual([TODAY, TODAY, undefined, undefined]);
  });
});

describe('the streak', () => {
  test.each([
    ['.', 0],
    ['xxx', 3],
    ['xxx.', 3],
    ['xxx..', 3],
    ['xxx...', 0],
    ['xxx.xx', 5],
    ['xx..xx', 2],
    ['xx.xxxxx.xx', 7],
    ['xx.xxxxxx.xx', 10],
  ])('of %s is %i', (calendar, days) => {
    expect(streakIn(calendar)).toBe(days);
  });

  test('grows by one when today is played, and holds until tomorrow is over', () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom('x', 'x', 'x', '.'), maxLength: 30, size: 'max' }), (past) => {
        expect(streakIn(`${past}x`)).toBe(streakIn(`${past}.`) + 1);
        expect(streakIn(`${past}x.`)).toBe(streakIn(`${past}x`));
      }),
    );
  });
});

describe("the streak in the player's own time zone", () => {
  afterEach(() => vi.unstubAllEnvs());
  const playedAt = (date) => runOf(1, { ...dailyOf(dayOf(date)), date });

  function streakAt(zone, dates, nowMs) {
    vi.stubEnv('TZ', zone);
    const read = sinceLastBreak(new Set(dates.map(dayOf)), dayOf(nowMs));
    return longerStreak(dates.filter((date) => read.includes(dayOf(date))).map(playedAt), nowMs).length;
  }

  test('holds for four evenings in New York, on both sides of the change of daily', () => {
    const dates = ['04T18:30', '05T19:30', '06T18:30', '07T19:30'].map((time) => Date.parse(`2027-01-${time}-05:00`));
    expect(dates.map((now, index) => streakAt('America/New_York', dates.slice(0, index + 1), now))).toEqual([
      1, 2, 3, 4,
    ]);
  });

  const zones = fc.constantFrom('America/New_York', 'Asia/Kolkata', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'UTC');

  test('counts every day in a row, at any hour and across a change of the clocks', () => {
    fc.assert(
      fc.property(zones, fc.array(fc.nat(23), { minLength: 1, maxLength: 20 }), (zone, hours) => {
        vi.stubEnv('TZ', zone);
        const dates = hours.map((hour, day) => new Date(2027, 2, 8 + day, hour).getTime());
        expect(streakAt(zone, dates, dates.at(-1))).toBeGreaterThanOrEqual(hours.length);
      }),
    );
  });

  test("is never shorter than by the dailies' own dates", () => {
    const now = Date.parse(`${TODAY}T12:00Z`);
    fc.assert(
      fc.property(zones, fc.array(fc.nat(20 * 24), { maxLength: 40, size: 'max' }), (zone, hoursAgo) => {
        const dates = hoursAgo.map((hours) => now - (hours * DAY_MS) / 24);
        expect(streakAt(zone, dates, now)).toBeGreaterThanOrEqual(streakOf(new Set(dates.map(dayOf)), TODAY));
      }),
    );
  });
});

describe("a day's runs", () => {
  const mode = modeOf({ ...SKY, rules: 1 });

  test('give the best, and the try on which it came', () => {
    const runs = [runOf(50, { date: 4 }), runOf(900, { date: 3, speed: 50 }), runOf(50, { date: 2 }), runOf(10)];
    expect(triesOf(mode.info, runs)).toEqual({ count: 4, best: runs[2], bestTry: 2 });
    expect(triesOf(mode.info, [])).toBeNull();
  });

  test('give their best medal', () => {
    const [bronze, silver] = mode.ruleset.medals;
    const medalOf = (...scores) => bestMedal(scores.map((score) => ({ run: runOf(score), mode })));
    expect([medalOf(), medalOf(bronze - 1), medalOf(silver, bronze)]).toEqual([null, null, 'silver']);
  });
});
