import { randomInt } from 'node:crypto';
import { quoted, Refusal } from '../core/refusal';
import { seconds, TICKS_PER_SECOND } from '../core/units';
import { LARGEST_SEED, type ModeName, modeInfo } from '../games/catalog';
import { parseModeName, parseRoom, parseSeed, requireCourses } from '../games/choices';
import { dailySeed, dayOf } from '../games/daily';
import { roomSetup } from '../games/flappy-block/rooms';
import type { Setup } from '../games/mode';
import { newSetup } from '../games/registry';
import { fly } from '../pilot/pilot';
import { encodeReplay } from '../runs/replay-code';
import { REPLAY_LIMITS } from '../runs/replay-limits';
import type { TypedOptions } from './options';
import { readCourseFile } from './read-file';

/** The code of the pilot's run, won or not. */
export async function solve(game: string, options: TypedOptions): Promise<string> {
  const setup = await chooseLevel(parseModeName(game, options.mode), options);
  // The longest course outlasts the longest replay.
  const usualEnd = setup.course ? REPLAY_LIMITS.ticks : undefined;
  const run = fly(setup, { untilTick: options.seconds === undefined ? usualEnd : parseTicks(options.seconds) });
  return encodeReplay({ ...run.recording(), speed: 100, practice: false });
}

async function chooseLevel(name: ModeName, { seed, room, course }: TypedOptions): Promise<Setup> {
  if ([seed, room, course].filter((choice) => choice !== undefined).length > 1) {
    throw new Refusal('Choose the level with only one of --seed, --room and --course.');
  }
  if (course !== undefined) {
    requireCourses(name);
    return newSetup(name, { seed: 0, course: await readCourseFile(course) });
  }
  if (seed !== undefined) {
    const chosen = parseSeed(name, seed);
    return newSetup(name, { seed: chosen === 'daily' ? dailySeed(name, dayOf(Date.now())) : chosen });
  }
  if (room !== undefined || modeInfo(name).levels === 'rooms') return roomSetup(parseRoom(name, room ?? '1'));
  return newSetup(name, { seed: randomInt(LARGEST_SEED + 1) });
}

function parseTicks(secondsText: string): number {
  const ticks = /^\d*\.?\d+$/.test(secondsText) ? seconds(Number(secondsText)) : 0;
  if (ticks > 0 && ticks <= REPLAY_LIMITS.ticks) return ticks;
  const most = REPLAY_LIMITS.ticks / TICKS_PER_SECOND;
  throw new Refusal(`--seconds takes a number above 0 and up to ${most}, not ${quoted(secondsText)}.`);
}
