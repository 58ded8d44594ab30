import type { Input } from '../core/input';
import type { Run } from './run';

/** One of several on a level: a friend's ghost, a computer rival, or a person in a party. Each has a world of its own. */
export interface Seat {
  readonly name: string;
  /** What made its run easier, for its name tag. */
  readonly assists?: string;
  readonly run: Run;
  /** The tick at which its inputs run out. A person's never do. */
  readonly lastTick: number;
  nextInput(): Input;
}

export function hasEnded({ run, lastTick }: Seat): boolean {
  return run.isOver || run.world.tick >= lastTick;
}

/** Gives each seat one tick, unless it has ended. Returns those that had it. */
export function stepSeats<Each extends Seat>(seats: readonly Each[]): Each[] {
  const playing = seats.filter((seat) => !hasEnded(seat));
  for (const seat of playing) seat.run.step(seat.nextInput());
  return playing;
}
