export type EventType =
  | 'caught'
  | 'stung'
  | 'banked'
  | 'spilled'
  | 'stage'
  | 'jumped'
  | 'passed'
  | 'bone'
  | 'reversed'
  | 'righted'
  | 'magic'
  | 'magic-ending'
  | 'magic-over'
  | 'charged'
  | 'grazed'
  | 'dashed'
  | 'warning'
  | 'crashed'
  | 'won'
  | 'lost';

/** Something that happened in a tick. Sound, particles and announcements listen; the rules never do. */
export interface GameEvent {
  readonly type: EventType;
  /** Where it happened, in board cells. */
  readonly x: number;
  readonly y: number;
  /** Points gained or lost, where there are any. */
  readonly amount: number;
}
