import * as v from 'valibot';
import { toBase64Url } from '../core/base64url';
import { wholeNumber } from '../core/whole-number';
import { packInputs } from '../runs/codes/packed-inputs';
import type { Result, Run } from '../runs/run';
import type { Level } from '../runs/setup/level';
import type { ModeName } from '../runs/setup/mode';
import { checksumOf } from './checksum';

const RUN_FORMAT = 2;

const ORIGINS = ['fresh', 'chosen', 'daily', 'practice'] as const;
export const LATEST_DATE_MS = 8.64e15;

/** How a run's level was come by. A run continued from a rewind is practice. */
export type Origin = (typeof ORIGINS)[number];

/** Says which level, without its content. */
export type LevelName = Pick<Level, 'kind' | 'id'>;

/** What a run can't tell about itself. */
interface Facts {
  /** The speed setting, in percent. */
  readonly speed: number;
  /** The pilot's time on this level, in ticks; 0 where there is none, or none yet. */
  readonly par: number;
  /** Milliseconds since 1970. */
  readonly date: number;
  readonly origin: Origin;
  readonly name: string;
}

export interface StoredRun extends ModeName, Facts {
  readonly format: typeof RUN_FORMAT;
  /** Given when the run is first saved. It stays the same through upgrades and backups. */
  readonly id: string;
  readonly rules: number;
  readonly level: LevelName;
  /** Packed, in base64url. */
  readonly inputs: string;
  /** Its outcome is null if the run was left before its end. */
  readonly result: Result;
}

export const LEVEL_NAME_FIELDS = { kind: v.string(), id: v.union([wholeNumber(0), v.string()]) };

export const PackedInputsSchema = v.pipe(v.string(), v.regex(/^[\w-]*$/));
export const DateSchema = wholeNumber(-LATEST_DATE_MS, LATEST_DATE_MS);
export const ResultSchema: v.GenericSchema<Result> = v.object({
  ticks: wholeNumber(0),
  score: wholeNumber(Number.MIN_SAFE_INTEGER),
  outcome: v.nullable(v.picklist(['won', 'lost'])),
  stars: wholeNumber(0),
});

export const StoredRunSchema: v.GenericSchema<StoredRun> = v.object({
  format: v.literal(RUN_FORMAT),
  id: v.string(),
  game: v.string(),
  mode: v.string(),
  rules: wholeNumber(1),
  speed: wholeNumber(1, 100),
  level: v.object(LEVEL_NAME_FIELDS),
  inputs: PackedInputsSchema,
  result: ResultSchema,
  par: wholeNumber(0),
  date: DateSchema,
  origin: v.picklist(ORIGINS),
  name: v.string(),
});

/** If the run was saved while under way, pass the `id` that it got then, so that this takes its place. */
export function storedRunOf(run: Run, facts: Facts & { readonly id?: string }): StoredRun {
  const { game, mode, rules, level } = run.setup;
  const { speed, par, date, origin, name } = facts;
  const played = {
    game,
    mode,
    rules,
    speed,
    level: { kind: level.kind, id: level.id },
    inputs: toBase64Url(packInputs(run.recording().inputs)),
    result: run.result(),
    date,
    origin,
    name,
  };
  return { format: RUN_FORMAT, id: facts.id ?? checksumOf(played), ...played, par };
}
