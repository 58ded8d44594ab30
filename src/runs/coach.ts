import type { GameEvent } from '../components/events';
import type { World } from '../components/world/world';
import type { Control } from '../core/input';
import type { Job } from '../core/job';
import { type Recording, Run } from './run';

export interface TimedEvent<Type extends string = string> extends GameEvent<Type> {
  readonly tick: number;
}

/** The first thing that the way out of a loss does differently from the player. */
export interface Fix {
  readonly control: Control;
  /** The player's press came too `late` or `early`, was held too `short` or `long`, or was `missing` or `needless`. */
  readonly fault: 'late' | 'early' | 'short' | 'long' | 'missing' | 'needless';
  /** How late or early, in words such as "0.1 s". */
  readonly by: string;
}

/** What a game has to say about a finished run. Null means that it has nothing true to say. */
export interface Coach<Own extends World = World> {
  /** One line on what would have helped most, from the run's events and its world as it ended. */
  advise(events: readonly TimedEvent[], world: Own): string | null;
  /** One line on what to do differently at the moment of the loss. */
  describeFix(fix: Fix): string;
  /** How much the tick just played adds to a clip, in any unit. Without it, a clip shows the finish. */
  worthWatching?(world: Own): number;
}

export function ofType(events: readonly TimedEvent[], type: string): TimedEvent[] {
  return events.filter((event) => event.type === type);
}

/** Plays a recording again, and asks the coach about it. */
export function* adviceOn({ setup, inputs }: Recording, coach: Coach): Job<string | null> {
  const events: TimedEvent[] = [];
  const { world } = yield* new Run(setup).playBack(inputs, ({ tick, events: latest }) => {
    for (const event of latest) events.push({ ...event, tick });
  });
  return coach.advise(events, world);
}
