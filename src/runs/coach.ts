import type { GameEvent } from '../components/events';
import type { World } from '../components/world/world';
import type { Control } from '../core/input';

export interface TimedEvent<Type extends string = string> extends GameEvent<Type> {
  readonly tick: number;
}

/** The first thing that the way out of a loss does differently from the player. */
export interface Fix {
  readonly control: Control;
  /** The player's press came too `late` or too `early`, was `missing`, or was `needless`. */
  readonly fault: 'late' | 'early' | 'missing' | 'needless';
  /** How late or early, in words such as "0.1 s". */
  readonly by: string;
}

/** What a game has to say about a finished run. Null means that it has nothing true to say. */
export interface Coach<Own extends World = World> {
  /** One line on what would have helped most, from the run's events and its world as it ended. */
  advise(events: readonly TimedEvent[], world: Own): string | null;
  /** One line on what to do differently at the moment of the loss. */
  describeFix(fix: Fix): string;
}
