import type { EntityId } from 'bitecs';
import type { World } from '../components/world/world';
import type { Input } from '../core/input';

/** One step of a plan, such as "fetch that coin". It lasts at least a beat. */
export interface Manoeuvre<Own extends World = World> {
  input(world: Own, beatsFlown: number): Input;
  isDone(world: Own, beatsFlown: number): boolean;
}

/** One search for a plan: the manoeuvres to try, and how many plans to keep at each beat. */
export interface Pass<Own extends World = World> {
  readonly width: number;
  /** A smaller width, to save time once the search is past the beat on which the best earlier plan was lost. */
  readonly narrowsTo?: number;
  manoeuvres(world: Own): readonly Manoeuvre<Own>[];
}

/** How to search one game. A style only suggests and ranks: the game's systems decide what happens. */
export interface Style<Own extends World = World> {
  /** How far ahead a plan reaches, and how much of it is flown before the next is made. */
  readonly horizonBeats: number;
  readonly commitBeats: number;
  /** Something new in view cuts a plan short, once this much of it has been flown. */
  readonly glanceBeats: number;
  /** Cheapest first. A later one runs only if the earlier ones found nothing good enough. */
  readonly passes: readonly Pass<Own>[];
  /** Higher is better. */
  value(world: Own): number;
  /** Of plans that reach the same key on the same beat, only the best is kept. */
  key(world: Own): number;
  /** Called as a search begins. What it returns is asked after each beat whether that was a lapse: bad, but no loss. */
  critic?(world: Own): () => boolean;
  /** A plan with more lapses than this is no better than a loss. */
  readonly mostLapses?: number;
  /** How many columns past the edge of a narrow view a marker gives this thing away. Only the first style is asked. */
  markedColumns?(world: Own, entity: EntityId): number;
}

/** A game's styles, most ambitious first. A greedy pilot goes for every pickup. Written as a method, as `System` is. */
export type PilotStyles<Own extends World = World> = {
  of(world: Own, greedy: boolean, viewColumns?: number): readonly Style<Own>[];
}['of'];

export function hold(input: Input, beatCount: number): Manoeuvre {
  return { input: () => input, isDone: (_world, beatsFlown) => beatsFlown >= beatCount };
}

export function follow(inputs: readonly Input[]): Manoeuvre {
  return {
    input: (_world, beatsFlown) => inputs[beatsFlown],
    isDone: (_world, beatsFlown) => beatsFlown >= inputs.length,
  };
}
