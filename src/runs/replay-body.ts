import * as v from 'valibot';
import { quoted, Refusal } from '../core/refusal';
import { wholeNumber } from '../core/whole-number';
import { COURSE_LIMITS, isSoundWall, type Wall } from '../courses/course';
import { tidyName } from '../courses/course-name';
import { GAMES, LARGEST_SEED, type ModeName, modeInfo, ROOM_COUNT } from '../games/catalog';
import { roomSetup } from '../games/flappy-block/rooms';
import type { Setup } from '../games/mode';
import { damagedReplay } from './replay-envelope';

/** What a code holds: one line of JSON, and the packed inputs after it. */
export interface Body {
  readonly setup: Setup;
  readonly speed: number;
  readonly practice: boolean;
  readonly ticks: number;
  readonly fingerprint: number;
  readonly packedInputs: Uint8Array;
}

const LINE_FEED = 10;

const WALL = v.pipe(
  v.strictTuple([v.number(), v.number(), v.number(), v.picklist([0, 1]), v.number()]),
  v.transform(
    ([gap, height, spacing, box, bone]): Wall => ({ gap, height, spacing, blackBox: !!box, bone: bone || null }),
  ),
  v.check(isSoundWall),
);

const LEVEL = v.union([
  wholeNumber(0, LARGEST_SEED),
  v.strictObject({ room: wholeNumber(1, ROOM_COUNT) }),
  v.strictObject({
    name: v.pipe(v.string(), v.transform(tidyName)),
    walls: v.pipe(v.array(WALL), v.minLength(1), v.maxLength(COURSE_LIMITS.walls)),
  }),
]);

/** Games and modes go by name, so adding one renumbers nothing. */
const NAMES = [v.string(), v.string()] as const;
const HEAD = v.strictTuple([
  ...NAMES,
  wholeNumber(1),
  wholeNumber(50, 100),
  v.picklist([0, 1]),
  wholeNumber(0),
  wholeNumber(0),
  LEVEL,
]);

export function writeBody({ setup, speed, practice, ticks, fingerprint, packedInputs }: Body): Uint8Array {
  const head = [setup.game, setup.mode, setup.rules, speed, Number(practice), ticks, fingerprint, levelOf(setup)];
  const line = new TextEncoder().encode(`${JSON.stringify(head)}\n`);
  const bytes = new Uint8Array(line.length + packedInputs.length);
  bytes.set(line);
  bytes.set(packedInputs, line.length);
  return bytes;
}

export function readBody(bytes: Uint8Array): Body {
  const inputsAt = bytes.indexOf(LINE_FEED) + 1;
  const json = parseJson(bytes.subarray(0, inputsAt));
  // The names come first, since a newer game may describe its level in a new way.
  const name = modeNamed(...checked(v.tuple(NAMES), json));
  const [, , rules, speed, practice, ticks, fingerprint, level] = checked(HEAD, json);
  const setup = setupOf(name, rules, level);
  return { setup, speed, practice: practice === 1, ticks, fingerprint, packedInputs: bytes.subarray(inputsAt) };
}

function levelOf({ seed, course, room }: Setup): v.InferInput<typeof LEVEL> {
  if (room !== undefined) return { room };
  if (!course) return seed;
  return {
    name: course.name,
    walls: course.walls.map((wall) => [wall.gap, wall.height, wall.spacing, wall.blackBox ? 1 : 0, wall.bone ?? 0]),
  };
}

function setupOf(name: ModeName, rules: number, level: v.InferOutput<typeof LEVEL>): Setup {
  const { levels } = modeInfo(name);
  if (typeof level === 'number') {
    if (levels !== 'rooms') return { ...name, rules, seed: level };
  } else if ('room' in level) {
    if (levels === 'rooms') return { ...roomSetup(level.room), rules };
  } else if (levels === 'seeds or courses') {
    return { ...name, rules, seed: 0, course: level };
  }
  throw damagedReplay();
}

function modeNamed(gameId: string, modeId: string): ModeName {
  const game = GAMES.find(({ id }) => id === gameId);
  const mode = game?.modes.find(({ id }) => id === modeId);
  if (game && mode) return { game: game.id, mode: mode.id };
  const name = quoted(`${gameId} ${modeId}`);
  throw new Refusal(`This replay is of ${name}, from a newer Freefall Arcade. Update to open it.`);
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damagedReplay();
  }
}

function checked<Schema extends v.GenericSchema>(schema: Schema, json: unknown): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (!parsed.success) throw damagedReplay();
  return parsed.output;
}
