import { quoted, Refusal } from '../core/refusal';
import type { ModeName } from '../games/catalog';
import { parseModeName, parseRoom, parseSeed, requireCourses } from '../games/choices';

const PANELS = ['ranking', 'settings', 'data', 'courses', 'rooms'] as const;
export type PanelName = (typeof PANELS)[number];

export interface GameRoute extends ModeName {
  readonly kind: 'game';
  readonly seed?: number | 'daily';
  readonly room?: number;
  /** The id of a remembered course. */
  readonly course?: string;
}

export interface CodeRoute {
  readonly kind: 'replay' | 'race';
  readonly code: string;
}

export type Route = { readonly kind: 'menu' } | GameRoute | CodeRoute;

export const MENU: Route = { kind: 'menu' };

/** Switches that stay in the address wherever the player goes. */
const KEPT = ['debug', 'renderer'];

export function parseRoute({ searchParams, hash }: URL): Route {
  const linked = /^#(replay|race)=(.*)$/s.exec(hash);
  if (linked) return { kind: linked[1] as CodeRoute['kind'], code: linked[2] };

  const [game, mode, seed, room, course] = ['game', 'mode', 'seed', 'room', 'course'].map(
    (key) => searchParams.get(key) ?? undefined,
  );
  if (game === undefined) {
    const stray = mode ?? seed ?? room ?? course;
    if (stray !== undefined) throw new Refusal(`The address gives ${quoted(stray)} but names no game.`);
    return MENU;
  }
  const name = parseModeName(game, mode);
  if (course !== undefined) requireCourses(name);
  return {
    kind: 'game',
    ...name,
    seed: seed === undefined ? undefined : parseSeed(name, seed),
    room: room === undefined ? undefined : parseRoom(name, room),
    course,
  };
}

export function parsePanel({ searchParams }: URL): PanelName | null {
  return parseChoice(searchParams, 'panel', PANELS);
}

export function parseRenderer({ searchParams }: URL): 'webgl' | 'canvas' | null {
  return parseChoice(searchParams, 'renderer', ['webgl', 'canvas']);
}

/** The address of a route, on the page that `from` is on. */
export function addressOf(from: URL, route: Route, panel: PanelName | null = null): string {
  const { kind, ...named } = route;
  const query = Object.entries<unknown>({ ...(kind === 'game' ? named : {}), panel })
    .filter(([key, value]) => value !== null && value !== undefined && !(key === 'mode' && value === 'classic'))
    .map(([key, value]) => `${key}=${encodeURIComponent(String(value))}`);
  const kept = KEPT.filter((key) => from.searchParams.has(key)).map((key) => {
    const value = from.searchParams.get(key);
    return value ? `${key}=${encodeURIComponent(value)}` : key;
  });
  const search = [...query, ...kept].join('&');
  return `${from.pathname}${search && `?${search}`}${'code' in route ? `#${route.kind}=${route.code}` : ''}`;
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
