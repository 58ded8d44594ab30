import { expect, it } from 'vitest';
import { catalog } from '../../harness/modes';
import { dailySeed, dayOf, msToNextDay } from '../../src/runs/setup/daily';
import { LARGEST_SEED } from '../../src/runs/setup/level';
import { range } from '../support/play';

const MIDNIGHT = Date.parse('2028-02-29T00:00:00Z');
const DAY_MS = 86_400_000;

it('the day turns at midnight UTC', () => {
  expect([dayOf(MIDNIGHT - 1), dayOf(MIDNIGHT)]).toEqual(['2028-02-28', '2028-02-29']);
  expect([msToNextDay(MIDNIGHT - 1), msToNextDay(MIDNIGHT)]).toEqual([1, DAY_MS]);
});

it('every mode has its own seed on every day of a year, and each is one that an address can hold', () => {
  const days = range(366).map((day) => dayOf(MIDNIGHT + day * DAY_MS));
  const seeds = catalog.modeNames.flatMap((name) => days.map((day) => dailySeed(name, day)));
  expect(new Set(seeds).size).toBe(seeds.length);
  expect(seeds.filter((seed) => !Number.isInteger(seed) || seed < 0 || seed > LARGEST_SEED)).toEqual([]);
});

it('the seed is the same from the first moment of a day to the last', () => {
  const [name] = catalog.modeNames;
  expect(dailySeed(name, dayOf(MIDNIGHT + DAY_MS - 1))).toBe(dailySeed(name, dayOf(MIDNIGHT)));
});
