import type { Control } from '../../core/input';
import { type Level, type LevelKind, SEEDS } from './level';
import type { Parts } from './parts';
import type { Ruleset } from './ruleset';

/** The ids of a game and one of its modes, as in the address. */
export interface ModeName {
  readonly game: string;
  readonly mode: string;
}

/** A mode, and the level in question if there is one. Null stands for all its seeds, as in a ranking. */
export interface ModeQuery extends ModeName {
  readonly level?: Pick<Level, 'kind'> | null;
}

/** The emoji that stand for a run in a shared message. */
export interface StripSymbols {
  /** How much of a short run each one stands for. */
  readonly seconds: number;
  /** By type of event. Of several in one stretch, the first here is shown. */
  readonly events: Readonly<Record<string, string>>;
  /** For a stretch without such events: one emoji, or one for each way that the player can have steered. */
  readonly quiet: string | readonly [left: string, straight: string, right: string];
  readonly lost: string;
}

/** What the menus know of a mode before any of its rules have loaded. */
export interface ModeInfo {
  readonly id: string;
  readonly title: string;
  /** One line for its cabinet. */
  readonly pitch: string;
  /** The ready screen's teaching, a line each. A phone's line holds 45 characters. */
  readonly lesson: readonly string[];
  /** The result's headline after a loss. */
  readonly loss: string;
  /** The controls that the mode listens to, and what each does. */
  readonly controls: Readonly<Partial<Record<Control, string>>>;
  /** Runs are compared by score, by time over par, or by stars. */
  readonly measure: 'score' | 'par' | 'stars';
  /** Where it is measured by stars, what each is for, in the order of their bits. */
  readonly stars?: readonly string[];
  /** What one level is called, in a mode whose levels are so short that a result also averages the last five. */
  readonly shortLevel?: string;
  /** A score with its unit, such as "12 walls". */
  describeScore(score: number): string;
  /** Without it, a shared run is told in plain squares. */
  readonly strip?: StripSymbols;
  /** The names of its LevelKinds. The first is played when none is asked for. */
  readonly levelKinds: readonly string[];
  /** What is different on one kind of level, by the kind's name. */
  readonly byLevelKind?: Readonly<Record<string, Partial<Pick<ModeInfo, 'title' | 'lesson' | 'measure' | 'stars'>>>>;
  /** For a mode that got its dailies later: from a UTC date on, it is featured on the days that another mode was. */
  readonly takesDailyTurn?: { readonly of: ModeName; readonly from: string };
  /** Without it, a run can be practised only by rewinding. */
  loadParts?(): Promise<Parts>;
  /** Loads each version of its rules, from version 1 to the newest. A released one never changes. */
  readonly versions: readonly (() => Promise<Ruleset>)[];
}

/** A mode at one version of its rules, loaded and ready to play. */
export interface Mode extends ModeName {
  /** The version, from 1. */
  readonly rules: number;
  readonly info: ModeInfo;
  readonly ruleset: Ruleset;
}

/** Everything but the inputs that decides a run. Make one with `setupOf`. */
export interface Setup extends Mode {
  readonly level: Level;
}

/** As much of a setup as can be stored, or posted to a worker. */
export type SetupData = Omit<Setup, 'info' | 'ruleset'>;

/**
 * How the engine finds a mode by name. The programs hand it one, so it never imports a game.
 * Asked about a run, or anything else that has a level, it gives the mode as it is on that kind of level.
 */
export interface ModeSource {
  /** Undefined for a mode that this build doesn't have. */
  findInfo(name: ModeQuery): ModeInfo | undefined;
  /** Throws a Refusal for a mode that this build doesn't have, as does `loadMode` for such a version. */
  modeInfo(name: ModeQuery): ModeInfo;
  /** The game's title, with the mode's after it unless it is the game's first. */
  titleOf(name: ModeQuery): string;
  /** Without `rules`, the newest version. */
  loadMode(name: ModeQuery & { readonly rules?: number }): Promise<Mode>;
}

export function isSameMode(one: ModeName, other?: ModeName): boolean {
  return one.game === other?.game && one.mode === other.mode;
}

export function newestRules({ versions }: ModeInfo): number {
  return versions.length;
}

/** A mode's info or ruleset, with whatever is different on a kind of level. */
export function onLevel<Base extends ModeInfo | Ruleset>(base: Base, level: ModeQuery['level']): Base {
  const different = level !== undefined && base.byLevelKind?.[level?.kind ?? SEEDS.name];
  return different ? { ...base, ...different } : base;
}

/** `mode` is one that was loaded without a level, or for this kind of level. */
export function setupOf(mode: Mode, level: Level): Setup {
  return { ...mode, info: onLevel(mode.info, level), ruleset: onLevel(mode.ruleset, level), level };
}

export function setupData({ game, mode, rules, level }: SetupData): SetupData {
  return { game, mode, rules, level };
}

/** Undefined if the mode plays no such levels. */
export function findLevelKind({ ruleset }: Mode, name: string): LevelKind | undefined {
  return ruleset.levelKinds.find((kind) => kind.name === name);
}

export function levelKindOf(setup: Setup): LevelKind {
  const kind = findLevelKind(setup, setup.level.kind);
  if (!kind) throw new Error(`${setup.game} ${setup.mode} has no levels of the kind "${setup.level.kind}".`);
  return kind;
}
