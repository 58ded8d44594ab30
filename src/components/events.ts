/** What the shared systems report. Each game adds events of its own. */
export type SharedEventType = 'jumped' | 'crashed' | 'won' | 'lost';

/** Something that happened in a tick. Sound, particles and announcements listen; the rules never do. */
export interface GameEvent<Type extends string = string> {
  readonly type: Type;
  /** Where it happened, in board cells. */
  readonly x: number;
  readonly y: number;
  /** Points gained or lost, or another number that goes with the event. */
  readonly amount: number;
}
