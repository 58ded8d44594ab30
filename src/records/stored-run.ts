import * as v from 'valibot';
import { toBase64Url } from '../core/base64url';
import { contentId } from '../core/hash';
import { wholeNumber } from '../core/whole-number';
import { courseId } from '../courses/course';
import { GAMES, LARGEST_SEED, type ModeName, modeInfo, ROOM_COUNT } from '../games/catalog';
import { packInputs } from '../runs/packed-inputs';
import type { Result, Run } from '../runs/run';
import { SETTING_SCHEMAS } from './settings';

const RUN_FORMAT = 1;

const ORIGINS = ['fresh', 'chosen', 'daily', 'practice'] as const;
const ALL_STARS = 0b111;
const LATEST_DATE_MS = 8.64e15;

/** How a run's level was come by. A run continued from a rewind is practice. */
export type Origin = (typeof ORIGINS)[number];

/** What a run can't tell about itself. */
interface Facts {
  /** The speed setting, in percent. */
  readonly speed: number;
  /** The pilot's time on this level, in ticks; 0 where there is none. */
  readonly par: number;
  /** Milliseconds since 1970. */
  readonly date: number;
  readonly origin: Origin;
  readonly name: string;
}

export interface StoredRun extends ModeName, Facts {
  readonly format: typeof RUN_FORMAT;
  /** A hash of all the rest: the same run has the same id everywhere, and a damaged one no longer matches it. */
  readonly id: string;
  readonly rules: number;
  readonly seed: number;
  /** Null on a seed or in a room. */
  readonly courseId: string | null;
  readonly room: number | null;
  /** Packed, in base64url. */
  readonly inputs: string;
  readonly result: Result;
}

export const StoredRunSchema: v.GenericSchema<StoredRun> = v.pipe(
  v.object({
    format: v.literal(RUN_FORMAT),
    id: v.string(),
    game: v.picklist(GAMES.map(({ id }) => id)),
    mode: v.picklist(GAMES.flatMap(({ modes }) => modes.map(({ id }) => id))),
    rules: wholeNumber(1),
    speed: SETTING_SCHEMAS.speed,
    seed: wholeNumber(0, LARGEST_SEED),
    courseId: v.nullable(v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/))),
    room: v.nullable(wholeNumber(1, ROOM_COUNT)),
    inputs: v.pipe(v.string(), v.regex(/^[\w-]*$/)),
    result: v.object({
      ticks: wholeNumber(0),
      score: wholeNumber(Number.MIN_SAFE_INTEGER),
      outcome: v.nullable(v.picklist(['won', 'lost'])),
      stars: wholeNumber(0, ALL_STARS),
    }),
    par: wholeNumber(0),
    date: wholeNumber(-LATEST_DATE_MS, LATEST_DATE_MS),
    origin: v.picklist(ORIGINS),
    name: SETTING_SCHEMAS.name,
  }),
  v.check((run) => isOnALevelOfItsMode(run) && run.id === runId(run)),
);

export function storedRunOf(run: Run, { speed, par, date, origin, name }: Facts): StoredRun {
  const { game, mode, rules, seed, course, room = null } = run.setup;
  const content = {
    game,
    mode,
    rules,
    speed,
    seed,
    courseId: course && room === null ? courseId(course) : null,
    room,
    inputs: toBase64Url(packInputs(run.recording().inputs)),
    result: run.result(),
    par,
    date,
    origin,
    name,
  };
  return { format: RUN_FORMAT, id: runId(content), ...content };
}

export function runId(run: Omit<StoredRun, 'format' | 'id'>): string {
  const { ticks, score, outcome, stars } = run.result;
  const level = [run.game, run.mode, run.rules, run.seed, run.courseId, run.room];
  const facts = [run.speed, run.par, run.date, run.origin, run.name.normalize()];
  return contentId(JSON.stringify([level, run.inputs, [ticks, score, outcome, stars], facts]));
}

function isOnALevelOfItsMode(run: StoredRun): boolean {
  const levels = modeInfo(run)?.levels;
  if (!levels || (run.room !== null) !== (levels === 'rooms')) return false;
  return run.courseId === null || levels === 'seeds or courses';
}
