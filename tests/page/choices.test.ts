import { describe, expect, it } from 'vitest';
import { catalog, MODES, modeOf, ROOM_COUNT, roomSetup } from '../../harness/modes';
import { Refusal } from '../../src/core/refusal';
import { Catalog } from '../../src/page/catalog/catalog';
import { parseLevelChoice, parseModeName, parseRules } from '../../src/page/catalog/choices';
import { FromNewerArcade } from '../../src/runs/codes/newer-arcade';
import { LARGEST_SEED, SEEDS } from '../../src/runs/setup/level';
import { levelKindOf } from '../../src/runs/setup/mode';

const FLAPPY = { game: 'flappy-block', mode: 'classic' };
const ESCAPE = { game: 'flappy-block', mode: 'escape' };
const ROOMS = levelKindOf(roomSetup(1));

const choose = (name, typed) => parseLevelChoice(catalog, name, (kind) => typed[kind]);

function expectRefusal(parse: () => unknown, message: string): void {
  expect(parse).toThrow(Refusal);
  expect(parse).toThrow(message);
}

describe('naming a game and mode', () => {
  it.each(MODES)(
    'finds $game $mode, whose manifest names the levels of version $rules',
    ({ game, mode, ...loaded }) => {
      expect(parseModeName(catalog, game, mode)).toEqual({ game, mode });
      expect(loaded.ruleset.levelKinds.map(({ name }) => name)).toEqual(loaded.info.levelKinds);
    },
  );

  it('takes Classic by default', () => {
    expect(parseModeName(catalog, 'flappy-block')).toEqual(FLAPPY);
  });

  it('names a wrong value and the right ones', () => {
    expectRefusal(() => parseModeName(catalog, 'pong'), '"pong". Choose falling-money, sky-fight or flappy-block.');
    expectRefusal(() => parseModeName(catalog, 'sky-fight', 'rush'), 'no mode called "rush". Choose classic or ace.');
  });

  it('asks for an update when the rules are newer than any it has', async () => {
    const rules = modeOf(FLAPPY).rules + 1;
    await expect(catalog.loadMode({ ...FLAPPY, rules })).rejects.toThrow(FromNewerArcade);
    await expect(catalog.loadMode({ ...FLAPPY, rules })).rejects.toThrow(
      `version ${rules} of the rules of Flappy Block`,
    );
  });
});

describe('naming a level', () => {
  it('takes seeds and rooms from the first to the last, and the daily', () => {
    expect(['0', '007', `${LARGEST_SEED}`].map(SEEDS.parseId)).toEqual([0, 7, LARGEST_SEED]);
    expect(choose(FLAPPY, { seed: 'daily' })).toEqual({ kind: 'seed', text: 'daily' });
    expect(['1', `${ROOM_COUNT}`].map((text) => ROOMS.parseId(text))).toEqual([1, ROOM_COUNT]);
  });

  it.each(['', '-1', '1.5', '1e3', '0x10', 'NaN', `${LARGEST_SEED + 1}`])('refuses the seed "%s"', (seed) => {
    expectRefusal(() => choose(FLAPPY, { seed }), `The seed "${seed}" is not a whole number from 0 to`);
  });

  it.each(['0', `${ROOM_COUNT + 1}`, 'daily'])('refuses the room "%s"', (text) => {
    expectRefusal(() => ROOMS.parseId(text), `The room "${text}" is not a whole number from 1 to`);
  });

  it('refuses a kind of level that the mode does not have', () => {
    expectRefusal(() => choose(FLAPPY, { room: '5' }), 'Flappy Block has no rooms');
    expectRefusal(() => choose(ESCAPE, { course: 'a' }), 'has no courses');
  });

  it('puts a course before a seed', () => {
    expect(choose(FLAPPY, { seed: '5', course: 'a' })).toEqual({ kind: 'course', text: 'a' });
  });
});

describe('naming a version', () => {
  const game = catalog.manifest(FLAPPY.game);
  const [load] = game.modes[0].versions;
  const withThree = new Catalog([{ ...game, modes: [{ ...game.modes[0], versions: [load, load, load] }] }]);

  it.each([
    [{ seed: '7' }, 1],
    [{ seed: 'daily' }, 3],
    [{ course: 'a' }, 3],
    [{}, 3],
    [{ seed: '7', rules: '2' }, 2],
    [{ rules: '1' }, 1],
  ])('takes %o to mean version %i', (typed, rules) => {
    expect(parseRules(withThree, FLAPPY, typed.rules, choose(FLAPPY, typed))).toBe(rules);
  });

  it.each(['0', '4', 'new'])('refuses the version "%s"', (text) => {
    expectRefusal(() => parseRules(withThree, FLAPPY, text), `"${text}" is not a whole number from 1 to 3`);
  });
});
