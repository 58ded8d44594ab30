import { parseWholeNumber } from '../core/parse-number';
import { quoted, Refusal } from '../core/refusal';
import { seconds, TICKS_PER_SECOND } from '../core/units';
import { chatProof } from '../runs/codes/code-link';
import { FromNewerArcade } from '../runs/codes/newer-arcade';
import { isSeeded, type Level, SEEDS } from '../runs/setup/level';
import { type Mode, type ModeName, newestRules, type Setup } from '../runs/setup/mode';
import type { Catalog } from './catalog/catalog';
import {
  FRESH,
  isNumberedSeed,
  type LevelChoice,
  levelKindNames,
  parseLevelChoice,
  parseModeName,
  parseRules,
} from './catalog/choices';

/** The words that a link to a run can have between its `#` and its code. */
const LINKS = ['replay', 'race', 'challenge'] as const;
/** The word that a code's letters stand for, where it has been pasted without one. */
const BARE_CODES: Readonly<Record<string, string>> = { FFR: 'replay', FFC: 'challenge' };

/** Switches that stay in the address wherever the player goes. */
const KEPT = ['debug', 'renderer'];

const LAST_PART = 999;

interface RunRoute {
  /** Opens the inspector. It is empty, or names the system that runs next in the tick that is shown. */
  readonly inspect?: string;
}

export interface GameRoute extends ModeName, RunRoute {
  readonly kind: 'game';
  /** Without it, the newest. */
  readonly rules?: number;
  readonly level?: LevelChoice;
  /** Opens the game's editor, which says what the text means. It may be empty. */
  readonly edit?: string;
  /** Starts practice at this part of the level. */
  readonly from?: number;
  /** Opens the game's tour. */
  readonly isTour?: boolean;
}

export interface LinkRoute extends RunRoute {
  readonly kind: (typeof LINKS)[number];
  readonly code: string;
  /** Where a replay opens, paused. */
  readonly tick?: number;
}

/** A game's `levelLink`. */
export interface LevelLinkRoute extends RunRoute {
  readonly kind: 'level';
  readonly game: string;
  readonly code: string;
}

export interface PartyRoute extends RunRoute {
  readonly kind: 'party';
  /** How many seats are taken at first. It may be empty. */
  readonly seats: string;
  /** Without it, each round's game is drawn. */
  readonly match?: GameRoute;
}

export type Route = { readonly kind: 'title' } | GameRoute | LinkRoute | LevelLinkRoute | PartyRoute;

export const TITLE: Route = { kind: 'title' };

export function gameRoute({ game, mode, rules }: ModeName & { readonly rules?: number }, level?: Level): GameRoute {
  return { kind: 'game', game, mode, rules, level: level && { kind: level.kind, text: String(level.id) } };
}

/** A new seed for each run, under the newest rules. */
export function freshSeedRoute({ game, mode, info }: Mode): GameRoute {
  return gameRoute({ game, mode }, info.levelKinds[0] === SEEDS.name ? undefined : { kind: SEEDS.name, id: FRESH });
}

/** Whether "New level" would mean a seed from here. From one of a mode's listed levels it wouldn't. */
export function leadsToSeeds({ info, level }: Setup): boolean {
  return isSeeded(level) || info.levelKinds[0] === SEEDS.name;
}

export function parseRoute(catalog: Catalog, address: URL): Route {
  const route = parseSoloRoute(catalog, address);
  const seats = address.searchParams.get('party');
  if (seats === null || 'code' in route) return route;
  return { kind: 'party', seats, match: route.kind === 'game' ? route : undefined };
}

function parseSoloRoute(catalog: Catalog, { searchParams, hash }: URL): Route {
  const textOf = (key: string): string | undefined => searchParams.get(key) ?? undefined;
  const inspect = textOf('inspect');
  const link = parseLink(catalog, hash);
  if (link) return { ...link, inspect, ...(link.kind === 'replay' && { tick: parseTime(textOf('t')) }) };

  const game = textOf('game');
  if (game === undefined) {
    const stray = ['mode', 'rules', 'edit', ...levelKindNames(catalog)].map(textOf).find((text) => text !== undefined);
    if (stray !== undefined) throw new Refusal(`The address gives ${quoted(stray)} but names no game.`);
    return TITLE;
  }
  const name = parseModeName(catalog, game, textOf('mode'));
  const level = parseLevelChoice(catalog, name, textOf);
  const rules = parseRules(catalog, name, textOf('rules'), level);
  const part = textOf('from');
  const from = part === undefined ? part : parseWholeNumber('part to start from', part, 2, LAST_PART);
  return { kind: 'game', ...name, rules, level, from, edit: textOf('edit'), inspect, isTour: searchParams.has('tour') };
}

export function parsePanel({ games }: Catalog, { searchParams }: URL): string | null {
  const ofGames = games.flatMap(({ panels = [] }) => panels);
  return parseChoice(searchParams, 'panel', [
    'ranking',
    'settings',
    'data',
    ...ofGames,
    'challenges',
    'dailies',
    'more',
    'practice',
  ]);
}

export function parseRenderer({ searchParams }: URL): 'webgl' | 'canvas' | null {
  return parseChoice(searchParams, 'renderer', ['webgl', 'canvas']);
}

/** The address of a route, on the page that `from` is on. */
export function addressOf(catalog: Catalog, from: URL, route: Route, panel: string | null = null): string {
  const kept = Object.fromEntries(KEPT.map((key) => [key, from.searchParams.get(key)]));
  const search = Object.entries<string | number | null>({
    ...(route.kind === 'game' && queryOf(catalog, route)),
    ...(route.kind === 'party' && { ...(route.match && queryOf(catalog, route.match)), party: route.seats }),
    t: route.kind === 'replay' && route.tick !== undefined ? secondsOf(route.tick) : null,
    inspect: 'inspect' in route ? (route.inspect ?? null) : null,
    panel,
    ...kept,
  })
    .filter(([, value]) => value !== null)
    .map(([key, value]) => (value === '' ? key : `${key}=${encodeURIComponent(String(value))}`))
    .join('&');
  const word = route.kind === 'level' ? catalog.manifest(route.game).levelLink?.word : route.kind;
  return `${from.pathname}${search && `?${search}`}${'code' in route ? `#${word}=${chatProof(route.code)}` : ''}`;
}

/** A numbered seed always names its version, because without one it means version 1. */
function queryOf(catalog: Catalog, route: GameRoute): Record<string, string | number | null> {
  const newest = newestRules(catalog.modeInfo(route));
  const { game, mode, level, rules = newest } = route;
  return {
    game,
    mode: mode === catalog.manifest(game).modes[0].id ? null : mode,
    ...(level && { [level.kind]: level.text }),
    rules: isNumberedSeed(level) || rules !== newest ? rules : null,
    from: route.from ?? null,
    edit: route.edit ?? null,
    tour: route.isTour ? '' : null,
  };
}

/** Chats escape the `=`, and people paste a code with no word before it. Other people's fragments are ignored. */
function parseLink({ games }: Catalog, hash: string): LinkRoute | LevelLinkRoute | null {
  const [, word, code] = /^#(?:(\w+)(?:=|%(?:25)?3D))?(.*)$/is.exec(hash) ?? [];
  const letters = /^(FF[A-Z])\d+-/.exec(code)?.[1] ?? '';
  const kind = LINKS.find((known) => known === (word ?? BARE_CODES[letters]));
  if (kind) return { kind, code };
  const game = games.find(({ levelLink }) => (word ? levelLink?.word === word : levelLink?.letters === letters));
  if (game) return { kind: 'level', game: game.id, code };
  if (/^FF[A-Z]+\d+-/.test(code)) throw new FromNewerArcade('This is a new kind of link');
  return null;
}

/** For `t`. Three decimals tell any two ticks apart. */
export function secondsOf(tick: number): number {
  return Number((tick / TICKS_PER_SECOND).toFixed(3));
}

function parseTime(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d*\.?\d+$/.test(text)) return seconds(Number(text));
  throw new Refusal(`The time ${quoted(text)} is not a number of seconds.`);
}

function parseChoice<Choice extends string>(
  params: URLSearchParams,
  key: string,
  choices: readonly Choice[],
): Choice | null {
  const text = params.get(key);
  const choice = choices.find((known) => known === text);
  if (text !== null && !choice) throw new Refusal(`The ${key} ${quoted(text)} is not one of ${choices.join(', ')}.`);
  return choice ?? null;
}
