import { parseWholeNumber } from '../../core/parse-number';

/** Which level of a mode. It is plain data, which the engine stores and passes on without looking inside. */
export interface Level {
  /** The name of its LevelKind. */
  readonly kind: string;
  readonly id: number | string;
  /** All of a level that a player made, whose id is a hash of it. Built-in levels have none. */
  readonly content?: unknown;
}

/** What the page says about one level, beyond its title. */
export interface LevelNotes {
  readonly lesson?: string;
  /** Text art for the ready screen, and for the result of a win. */
  readonly prologue?: string;
  readonly epilogue?: string;
  /** The result's headline after a win. */
  readonly winTitle?: string;
}

/** A stretch of a mode's listed levels, whose stars add up to medals of its own. */
export interface Chapter {
  /** As it stands in a sentence, such as "act 2". */
  readonly name: string;
  readonly title: string;
  readonly levels: readonly Level[];
}

/** One sort of level that a mode plays, and all that the engine may ask about such a level. */
export interface LevelKind {
  /** Also its word in addresses and commands, as in `&seed=7` and `--seed 7`. */
  readonly name: string;
  /** Set where players make the levels. The id alone then isn't enough, and `resolve` needs the stored content. */
  readonly isPlayerMade?: boolean;
  /** The id in an address or a command. Throws a Refusal that names what is wrong with it. */
  parseId(text: string): Level['id'];
  /** Checks an id and its stored content, and fills in what older content lacks. Throws a Refusal if it can't. */
  resolve(id: Level['id'], content?: unknown): Level;
  /** The whole level as JSON, for a link. No two kinds of a mode may give the same shape. */
  encode(level: Level): unknown;
  /** Null if the JSON is no valid level of this kind. */
  decode(json: unknown): Level | null;
  /** The oldest replay format whose readers know this level. Without it, format 1. */
  replayFormat?(level: Level): number;
  title(level: Level): string;
  notes?(level: Level): LevelNotes;
  /** The built-in levels in the order of play, where they are few enough to list. */
  readonly list?: readonly Level[];
  readonly chapters?: readonly Chapter[];
}

export const LARGEST_SEED = 2 ** 32 - 1;

/** Levels that a generator lays from a number. All of a mode's seeds share one ranking, and one of them is the daily. */
export const SEEDS: LevelKind = {
  name: 'seed',
  parseId: (text) => parseWholeNumber('seed', text, 0, LARGEST_SEED),
  resolve: (id) => seedLevel(Number(SEEDS.parseId(String(id)))),
  encode: ({ id }) => id,
  decode: (json) => (typeof json === 'number' && json >>> 0 === json ? seedLevel(json) : null),
  title: ({ id }) => `Seed ${id}`,
};

export function seedLevel(seed: number): Level {
  return { kind: SEEDS.name, id: seed };
}

export function isSeeded(level: Level): boolean {
  return level.kind === SEEDS.name;
}

/** 0 for a level that has none. */
export function seedOf(level: Level): number {
  return isSeeded(level) ? Number(level.id) : 0;
}

export function isSameLevel(a: Level, b: Level): boolean {
  return a.kind === b.kind && a.id === b.id;
}
