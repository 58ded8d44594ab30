import * as v from 'valibot';
import { wholeNumber } from '../../core/whole-number';
import { type ModeInfo, type SetupData, setupData } from '../../runs/setup/mode';
import type { Collection } from '../collection';
import { isKnownLevel } from '../run-collection';
import { DateSchema, LEVEL_NAME_FIELDS, PackedInputsSchema, ResultSchema } from '../stored-run';
import { type Challenge, type Entry, mergeEntries } from './leaderboard';

/** Everything that links have brought for one level. A level that a player made is stored whole in it, not in `levels`. */
export interface StoredChallenge extends SetupData {
  /** Kept here so that two copies can be merged without looking the mode up. */
  readonly measure: ModeInfo['measure'];
  readonly entries: readonly Entry[];
  /** When a link for it was last opened, in milliseconds since 1970. */
  readonly date: number;
}

const EntrySchema = v.object({
  player: v.object({ id: wholeNumber(0, 2 ** 32 - 1), name: v.string() }),
  sharedAt: wholeNumber(0, 2 ** 32 - 1),
  speed: wholeNumber(50, 100),
  practice: v.boolean(),
  inputs: PackedInputsSchema,
  fingerprint: wholeNumber(0, 2 ** 32 - 1),
  result: ResultSchema,
});

export const CHALLENGES: Collection<StoredChallenge> = {
  noun: 'challenge',
  schema: v.object({
    game: v.string(),
    mode: v.string(),
    rules: wholeNumber(1),
    level: v.object({ ...LEVEL_NAME_FIELDS, content: v.optional(v.unknown()) }),
    measure: v.picklist(['score', 'par', 'stars']),
    entries: v.pipe(v.array(EntrySchema), v.nonEmpty()),
    date: DateSchema,
  }),
  idOf: challengeId,
  isKnown: isKnownLevel,
  merge: (kept, incoming) => ({
    ...kept,
    entries: mergeEntries(kept, [...kept.entries, ...incoming.entries]),
    date: Math.max(kept.date, incoming.date),
  }),
};

/** The same for all challenges on one level, and for no others. */
export function challengeId({ game, mode, rules, level }: SetupData): string {
  return [game, mode, rules, level.kind, level.id].join('/');
}

export function storedChallengeOf({ setup, entries }: Challenge, date: number): StoredChallenge {
  return { ...setupData(setup), measure: setup.info.measure, entries, date };
}
