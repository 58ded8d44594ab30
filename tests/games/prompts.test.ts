import { describe, expect, test } from 'vitest';
import { catalog, seedSetup, stylesOf } from '../../harness/modes';
import { LEFT } from '../../src/core/input';
import { seconds } from '../../src/core/units';
import { grant } from '../../src/games/falling-money/systems/crates';
import { fly } from '../../src/pilot/pilot';
import { Prompter } from '../../src/runs/prompter';
import { Run } from '../../src/runs/run';
import { ALL_GLYPHS } from '../../src/scenes/text/atlas';
import { EVERY_MODE, start, stateOf, stepOn, wander } from '../support/play';

const RUSH = { game: 'falling-money', mode: 'rush' };
/** Those of other versions, and those that need one of Rush's perks, which have their own test below. */
const OUT_OF_REACH = {
  'rush 1': ['crate', 'overtime', 'jackpot', 'daredevil'],
  'rush 2': ['overtime', 'jackpot', 'daredevil'],
  'ace 1': ['cut', 'landing', 'carrier'],
  'ace 2': ['cut', 'landing', 'carrier'],
  'ace 3': ['dash'],
};
const promptsOf = async ({ game, mode }) => (await catalog.manifest(game).loadPrompts())[mode];

test.each(EVERY_MODE)('%s: every prompt comes up in play, once, short, and changes nothing', async (_, name) => {
  const outOfReach = OUT_OF_REACH[`${name.mode} ${name.rules}`] ?? [];
  const prompts = await promptsOf(name);
  const expected = prompts.map(({ id }) => id).filter((id) => !outOfReach.includes(id));
  const [seen, texts, given] = [new Set<string>(), new Set<string>(), []];
  // Sky Fight's fast planes come late.
  const lastTick = seconds(name.game === 'sky-fight' ? 130 : 30);
  for (let seed = 0; seed < 8 && seen.size < expected.length; seed++) {
    // A mode of listed levels has prompts for its seeds too.
    const setup = seed % 4 === 3 ? seedSetup(name, seed) : start(name, seed).setup;
    const [run, untaught] = [new Run(setup), new Run(setup)];
    const prompter = new Prompter(run.world, prompts, seen);
    // The pilot earns things, and aimless play makes the mistakes.
    const inputs = seed % 2 ? [] : fly(run.setup, stylesOf(name), { untilTick: seconds(4) }).recording().inputs;
    for (let tick = 0; tick < lastTick && seen.size < expected.length; tick++) {
      const input = inputs[tick] ?? wander(run.world, seed);
      for (const each of [run, untaught]) stepOn(each, input);
      const shown = prompter.follow();
      if (shown) texts.add(shown.text);
      if (shown?.sinceTick === run.world.tick) given.push([shown.prompt.id, seen.has(shown.prompt.id)]);
    }
    expect(stateOf(run)).toEqual(stateOf(untaught));
  }
  expect([...seen].sort()).toEqual(expected.sort());
  expect(given.filter(([, wasSeen]) => wasSeen)).toEqual([]);
  expect([...texts].filter((text) => text.length > 34)).toEqual([]);
  expect([...[...texts].join('')].filter((glyph) => !` ${ALL_GLYPHS}`.includes(glyph))).toEqual([]);
});

test.each(EVERY_MODE)('%s: the ready card teaches in two lines that fit a phone', (_, name) => {
  const { setup } = start(name);
  const roomLesson = setup.ruleset.levelKinds[0].notes?.(setup.level).lesson;
  const lines = [roomLesson, ...(setup.ruleset.lesson ?? setup.info.lesson)].filter(Boolean);
  expect(lines).toHaveLength(2);
  expect(lines.filter((line) => line.length > 45)).toEqual([]);
});

describe('in Rush', () => {
  async function carrying(load, seen = new Set<string>()) {
    const run = start(RUSH);
    const prompter = new Prompter(run.world, await promptsOf(RUSH), seen);
    const setLoad = (amount) => (run.world.components.Load.amount[run.world.player] = amount);
    setLoad(load);
    const textAfter = (ticks) => {
      run.world.tick += ticks;
      return prompter.follow()?.text;
    };
    return { run, seen, setLoad, textAfter };
  }

  test('the prompt waits for a load, follows it, and goes after 4 s for good', async () => {
    const { seen, setLoad, textAfter } = await carrying(10);
    expect(textAfter(1)).toBeUndefined();
    setLoad(120);
    expect(textAfter(1)).toBe('Touch a wall to bank 120');
    setLoad(170);
    expect(textAfter(seconds(4) - 1)).toBe('Touch a wall to bank 170');
    expect(textAfter(1)).toBeUndefined();
    expect((await carrying(120, seen)).textAfter(1)).toBeUndefined();
  });

  test.each([
    ['Jackpot', 1, 'Loads under 700 now pay half'],
    ['Daredevil', 1, 'Let rubbish land right beside you'],
    ['Lid', 8, undefined],
    ['Lid', 9, 'Overtime: perks raise the quota'],
  ] as const)('%s in shift %i brings the prompt %s', async (perk, shift, text) => {
    const { run, textAfter } = await carrying(0);
    run.world.components.Shift.number[run.world.player] = shift;
    expect(textAfter(1)).toBeUndefined();
    grant(run.world, run.world.player, perk);
    expect(textAfter(1)).toBe(text);
  });

  test('banking brings the next prompt, once the first could be read', async () => {
    const { run, textAfter } = await carrying(120);
    textAfter(0);
    run.world.components.Position.x[run.world.player] = run.world.components.Steering.leftmost[run.world.player];
    run.step(LEFT);
    expect(textAfter(0)).toBe('Touch a wall to bank 120');
    expect(textAfter(seconds(1.5))).toBe('Banking resets the multiplier');
  });

  test('a prompt that a loss cuts short is given again', async () => {
    const { run, seen, textAfter } = await carrying(120);
    textAfter(0);
    run.world.outcome = 'lost';
    expect(textAfter(seconds(1))).toBeUndefined();
    expect((await carrying(60, seen)).textAfter(0)).toBe('Touch a wall to bank 60');
  });
});
