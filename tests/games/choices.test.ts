import { describe, expect, it } from 'vitest';
import { Refusal } from '../../src/core/refusal';
import { LARGEST_SEED, ROOM_COUNT } from '../../src/games/catalog';
import { parseModeName, parseRoom, parseSeed, requireCourses } from '../../src/games/choices';
import { findMode, MODES, newSetup } from '../../src/games/registry';
import { EVERY_MODE } from '../support/play';

const FLAPPY = { game: 'flappy-block', mode: 'classic' } as const;
const ESCAPE = { game: 'flappy-block', mode: 'escape' } as const;

function expectRefusal(choose: () => unknown, message: string): void {
  expect(choose).toThrow(Refusal);
  expect(choose).toThrow(message);
}

describe('naming a game and mode', () => {
  it.each(EVERY_MODE)('finds %s and its rules', (_, name) => {
    expect(parseModeName(name.game, name.mode)).toEqual(name);
    expect(findMode(newSetup(name, { seed: 0 }))).toMatchObject(name);
  });

  it('offers every mode that has rules', () => {
    for (const { game, mode } of MODES) expect(parseModeName(game, mode)).toEqual({ game, mode });
  });

  it('takes Classic by default', () => {
    expect(parseModeName('flappy-block')).toEqual(FLAPPY);
  });

  it('names a wrong value and the right ones', () => {
    expectRefusal(() => parseModeName('pong'), '"pong". Choose falling-money, sky-fight or flappy-block.');
    expectRefusal(() => parseModeName('sky-fight', 'rush'), 'no mode called "rush". Choose classic or ace.');
  });

  it('asks for an update when the rules are newer than any it has', () => {
    const rules = newSetup(FLAPPY, { seed: 0 }).rules + 1;
    expectRefusal(() => findMode({ ...FLAPPY, rules }), `version ${rules} of the rules of Flappy Block`);
  });
});

describe('naming a level', () => {
  it('takes seeds and rooms from the first to the last, and the daily', () => {
    const seeds = ['0', '007', `${LARGEST_SEED}`, 'daily'].map((text) => parseSeed(FLAPPY, text));
    expect(seeds).toEqual([0, 7, LARGEST_SEED, 'daily']);
    expect(['1', `${ROOM_COUNT}`].map((text) => parseRoom(ESCAPE, text))).toEqual([1, ROOM_COUNT]);
  });

  it.each(['', '-1', '1.5', '1e3', '0x10', 'NaN', `${LARGEST_SEED + 1}`])('refuses the seed "%s"', (text) => {
    expectRefusal(() => parseSeed(FLAPPY, text), `The seed "${text}" is not a whole number from 0 to`);
  });

  it.each(['0', `${ROOM_COUNT + 1}`, 'daily'])('refuses the room "%s"', (text) => {
    expectRefusal(() => parseRoom(ESCAPE, text), `The room "${text}" is not a whole number from 1 to`);
  });

  it('refuses a kind of level that the mode does not have', () => {
    expectRefusal(() => parseSeed(ESCAPE, '5'), 'Escape has rooms');
    expectRefusal(() => parseRoom(FLAPPY, '5'), 'Flappy Block has no rooms');
    expectRefusal(() => requireCourses(ESCAPE), "doesn't play courses");
    expect(() => requireCourses(FLAPPY)).not.toThrow();
  });
});
