import { randomInt } from 'node:crypto';
import { listed } from '../core/format';
import { quoted, Refusal } from '../core/refusal';
import { seconds, TICKS_PER_SECOND } from '../core/units';
import type { Catalog } from '../page/catalog/catalog';
import { DAILY, FRESH, type LevelChoice, parseLevelChoice, parseModeName, parseRules } from '../page/catalog/choices';
import type { LevelOption } from '../page/catalog/game-cli';
import { fly } from '../pilot/pilot';
import type { Replay } from '../runs/codes/replay-code';
import { REPLAY_LIMITS } from '../runs/codes/replay-limits';
import { dailySeed, dayOf } from '../runs/setup/daily';
import { isSeeded, LARGEST_SEED, type Level, SEEDS, seedLevel } from '../runs/setup/level';
import { type Mode, type ModeName, type Setup, setupOf } from '../runs/setup/mode';
import type { TypedOptions } from './options';
import { readFileWith } from './read-file';

/** The pilot's run, won or not. */
export async function solve(
  catalog: Catalog,
  game: string,
  options: TypedOptions,
  levelOptions: readonly LevelOption[],
): Promise<Replay> {
  const setup = await chooseSetup(catalog, parseModeName(catalog, game, options.mode), options, levelOptions);
  const askedTicks = options.seconds === undefined ? undefined : parseTicks(options.seconds);
  // A level that a player made can outlast the longest replay.
  const untilTick = askedTicks ?? (isSeeded(setup.level) ? undefined : REPLAY_LIMITS.ticks);
  const run = fly(setup, await catalog.loadPilot(setup), { untilTick });
  if (askedTicks === undefined && !run.isOver && run.world.tick === REPLAY_LIMITS.ticks) {
    const reached = setup.info.describeScore(run.world.score);
    console.error(`freefall: A replay holds 2 hours at most, so this one stops after ${reached}, short of the end.`);
  }
  return { ...run.recording(), speed: 100, practice: false };
}

async function chooseSetup(
  catalog: Catalog,
  name: ModeName,
  options: TypedOptions,
  levelOptions: readonly LevelOption[],
): Promise<Setup> {
  const [given, another] = levelOptions.filter(({ kind }) => options[kind] !== undefined);
  if (another) {
    const flags = listed(levelOptions.map(({ kind }) => `--${kind}`));
    throw new Refusal(`Choose the level with only one of ${flags}.`);
  }
  if (given?.readLevel && !catalog.modeInfo(name).levelKinds.includes(given.kind)) {
    throw new Refusal(`${catalog.titleOf(name)} doesn't play ${given.kind}s.`);
  }
  const choice = parseLevelChoice(catalog, name, (kind) => options[kind]);
  const mode = await catalog.loadMode({ ...name, rules: parseRules(catalog, name, options.rules, choice) });
  return setupOf(mode, await chooseLevel(mode, choice, given));
}

async function chooseLevel(mode: Mode, choice: LevelChoice | undefined, option?: LevelOption): Promise<Level> {
  const { levelKinds } = mode.ruleset;
  const kind = levelKinds.find(({ name }) => name === choice?.kind);
  if (!choice || !kind) return levelKinds[0].list?.[0] ?? randomSeed();
  if (option?.readLevel) return option.readLevel(choice.text, readFileWith);
  if (kind.name === SEEDS.name && choice.text === FRESH) return randomSeed();
  if (kind.name === SEEDS.name && choice.text === DAILY) return seedLevel(dailySeed(mode, dayOf(Date.now())));
  return kind.resolve(kind.parseId(choice.text));
}

function randomSeed(): Level {
  return seedLevel(randomInt(LARGEST_SEED + 1));
}

function parseTicks(secondsText: string): number {
  const ticks = /^\d*\.?\d+$/.test(secondsText) ? seconds(Number(secondsText)) : 0;
  if (ticks > 0 && ticks <= REPLAY_LIMITS.ticks) return ticks;
  const most = REPLAY_LIMITS.ticks / TICKS_PER_SECOND;
  throw new Refusal(`--seconds takes a number above 0 and up to ${most}, not ${quoted(secondsText)}.`);
}
