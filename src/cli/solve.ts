import { randomInt } from 'node:crypto';
import { quoted, Refusal } from '../core/refusal';
import { seconds, TICKS_PER_SECOND } from '../core/units';
import { COURSES, courseLevel } from '../games/flappy-block/courses/course-levels';
import type { Catalog } from '../page/catalog/catalog';
import { DAILY, type LevelChoice, parseLevelChoice, parseModeName, parseRules } from '../page/catalog/choices';
import { fly } from '../pilot/pilot';
import type { Replay } from '../runs/codes/replay-code';
import { REPLAY_LIMITS } from '../runs/codes/replay-limits';
import { dailySeed, dayOf } from '../runs/setup/daily';
import { isSeeded, LARGEST_SEED, type Level, SEEDS, seedLevel } from '../runs/setup/level';
import type { Mode, Setup } from '../runs/setup/mode';
import type { TypedOptions } from './options';
import { readCourseFile } from './read-file';

/** The pilot's run, won or not. */
export async function solve(catalog: Catalog, game: string, options: TypedOptions): Promise<Replay> {
  const setup = await chooseSetup(catalog, game, options);
  const askedTicks = options.seconds === undefined ? undefined : parseTicks(options.seconds);
  // The longest course outlasts the longest replay.
  const untilTick = askedTicks ?? (isSeeded(setup.level) ? undefined : REPLAY_LIMITS.ticks);
  const run = fly(setup, await catalog.loadPilot(setup), { untilTick });
  if (askedTicks === undefined && !run.isOver && run.world.tick === REPLAY_LIMITS.ticks) {
    const reached = setup.info.describeScore(run.world.score);
    console.error(`freefall: A replay holds 2 hours at most, so this one stops after ${reached}, short of the end.`);
  }
  return { ...run.recording(), speed: 100, practice: false };
}

async function chooseSetup(catalog: Catalog, game: string, options: TypedOptions): Promise<Setup> {
  const name = parseModeName(catalog, game, options.mode);
  if ([options.seed, options.room, options.course].filter((text) => text !== undefined).length > 1) {
    throw new Refusal('Choose the level with only one of --seed, --room and --course.');
  }
  if (options.course !== undefined && !catalog.modeInfo(name).levelKinds.includes(COURSES.name)) {
    throw new Refusal(`${catalog.titleOf(name)} doesn't play courses.`);
  }
  const choice = parseLevelChoice(catalog, name, (kind) => options[kind]);
  const mode = await catalog.loadMode({ ...name, rules: parseRules(catalog, name, options.rules, choice) });
  return { ...mode, level: await chooseLevel(mode, choice) };
}

async function chooseLevel(mode: Mode, choice: LevelChoice | undefined): Promise<Level> {
  const { levelKinds } = mode.ruleset;
  const kind = levelKinds.find(({ name }) => name === choice?.kind);
  if (!choice || !kind) return levelKinds[0].list?.[0] ?? seedLevel(randomInt(LARGEST_SEED + 1));
  if (kind === COURSES) return courseLevel(await readCourseFile(choice.text));
  if (kind === SEEDS && choice.text === DAILY) return seedLevel(dailySeed(mode, dayOf(Date.now())));
  return kind.resolve(kind.parseId(choice.text));
}

function parseTicks(secondsText: string): number {
  const ticks = /^\d*\.?\d+$/.test(secondsText) ? seconds(Number(secondsText)) : 0;
  if (ticks > 0 && ticks <= REPLAY_LIMITS.ticks) return ticks;
  const most = REPLAY_LIMITS.ticks / TICKS_PER_SECOND;
  throw new Refusal(`--seconds takes a number above 0 and up to ${most}, not ${quoted(secondsText)}.`);
}
