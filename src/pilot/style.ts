import type { World } from '../components/world';
import type { Input } from '../core/input';

/** One step of a plan, such as "fetch that coin". It lasts at least a beat. */
export interface Manoeuvre {
  input(world: World, beatsFlown: number): Input;
  isDone(world: World, beatsFlown: number): boolean;
}

/** One attempt at a plan: the manoeuvres to try, and how many rival plans to keep at each beat. */
export interface Pass {
  readonly width: number;
  /** The width that will do once the plans are past the spot where all earlier ones were lost. */
  readonly narrowsTo?: number;
  manoeuvres(world: World): readonly Manoeuvre[];
}

/** How to search one game. A style only suggests and ranks: the game's systems decide what happens. */
export interface Style {
  /** How far ahead a plan reaches, and how much of it is flown before the next is made. */
  readonly horizonBeats: number;
  readonly commitBeats: number;
  /** Something new in view cuts a plan short, once this much of it has been flown. */
  readonly glanceBeats: number;
  /** Cheapest first. A later one runs only if the earlier ones found nothing good enough. */
  readonly passes: readonly Pass[];
  /** Higher is better. */
  value(world: World): number;
  /** Of plans that reach the same key on the same beat, only the best is kept. */
  key(world: World): number;
  /** Given the world as a plan begins, spots the beats on which the plan falls short without losing. */
  critic?(start: World): (world: World) => boolean;
  /** A plan with more lapses than this is no better than a loss. */
  readonly mostLapses?: number;
}

export function hold(input: Input, beatCount: number): Manoeuvre {
  return { input: () => input, isDone: (_world, beatsFlown) => beatsFlown >= beatCount };
}

export function follow(inputs: readonly Input[]): Manoeuvre {
  return {
    input: (_world, beatsFlown) => inputs[beatsFlown],
    isDone: (_world, beatsFlown) => beatsFlown >= inputs.length,
  };
}
