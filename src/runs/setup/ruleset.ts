import type { GameEvent } from '../../components/events';
import type { System, World, WorldConfig } from '../../components/world/world';
import type { Level, LevelKind } from './level';

/** Text on the board that isn't an entity: titles, score lines, countdowns. */
export interface Caption {
  readonly text: string;
  /** Stands in for the text on an upright phone, where the whole wouldn't fit on one line. */
  readonly brief?: string;
  readonly row: number;
  readonly align: 'left' | 'centre' | 'right';
}

/** A kind of hazard, as the ready screen shows it. */
export interface LegendEntry {
  readonly picture: string;
  readonly does: string;
}

/** Some named numbers of a table. */
export type Figures<Name extends string> = Readonly<Record<Name, number>>;

/** What bronze, silver, gold and platinum take: a score, tenths of a second over par, or a total of stars. */
export type MedalValues = readonly [bronze: number, silver: number, gold: number, platinum: number];

/** One thing on the board, as a replay's fingerprint sees it. Its position is in fixed point. */
export interface BoardMark {
  readonly x: number;
  readonly y: number;
  readonly hidden: number;
}

/** One version of one mode: all that decides a run or its rank. `Own` is the world of its game. */
export interface Ruleset<Own extends World = World> {
  readonly levelKinds: readonly LevelKind[];
  /** Run in this order, once a tick. The names are for the debug overlay and the inspector. */
  readonly systems: Readonly<Record<string, System<Own>>>;
  readonly medals: MedalValues;
  /** How long the pilot must last on a seed to have met all that the mode can do, unless it wins first. */
  readonly provingTicks: number;
  /** For a mode whose sections can be lost long before they end: what one is called, and when a tick's section began. */
  readonly section?: { readonly name: string; start(tick: number): number };
  /** Instead of the mode's, where this version has something else to teach. */
  readonly lesson?: readonly string[];
  /** In the order of the game's hazard colours. */
  readonly legend?: readonly LegendEntry[];
  /** What is different on one kind of level, by the kind's name. */
  readonly byLevelKind?: Readonly<Record<string, Partial<Ruleset<Own>>>>;
  configure(level: Level): WorldConfig<Own>;
  /** Makes the player, the spawner and the start of the level. */
  populate(world: Own): void;
  /** `record` is null until storage has answered. */
  captions(world: Own, record: number | null): Caption[];
  /** One bit for each star earned, in modes that have them. */
  stars?(world: Own): number;
  /** For a released version whose fingerprints count removed entities: returns a function to call after every tick. */
  followRemoved?(world: Own): (events: readonly GameEvent[]) => readonly BoardMark[];
}
