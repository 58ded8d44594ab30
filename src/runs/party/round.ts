import type { GameEvent } from '../../components/events';
import type { InputLatch } from '../input/input-latch';
import { LiveDriver } from '../live-driver';
import { Run } from '../run';
import { type Seat, stepSeats } from '../seat';
import type { Setup } from '../setup/mode';

/** A person in a party. */
export interface Entrant {
  /** From 1 to 4. It goes with their colour and their keys. */
  readonly number: number;
  readonly latch: InputLatch;
}

export interface PartySeat extends Seat, Entrant {
  /** What has happened in its world since its board last took them. */
  readonly events: GameEvent[];
}

/** Several people on one level at the same moment, each in an ordinary run. Its `run` is the one that lasts longest. */
export class Round extends LiveDriver {
  readonly seats: readonly PartySeat[];

  constructor(
    setup: Setup,
    entrants: readonly Entrant[],
    readonly speed: number,
  ) {
    const seats = entrants.map((entrant) => seatOf(setup, entrant));
    super(seats[0].run);
    this.seats = seats;
  }

  /** Once the round is over: the seat with the best score, or of several the one that lasted longest. Else a draw. */
  get winner(): PartySeat | undefined {
    const longest = withMost(this.leaders(), ({ world }) => world.tick);
    return longest.length === 1 ? longest[0] : undefined;
  }

  override dispose(): void {
    for (const { run } of this.seats) run.dispose();
  }

  protected tick(): void {
    for (const { run, events } of stepSeats(this.seats)) events.push(...run.world.events);
    const left = this.seats.filter(({ run }) => !run.isOver);
    this.run = left[0]?.run ?? this.run;
    const hasFinisher = this.seats.some(({ run }) => run.world.outcome === 'won');
    const leaders = this.leaders();
    const isDecided = left.every((seat) => leaders.length === 1 && seat === leaders[0]);
    if (hasFinisher || isDecided) this.phase = 'over';
  }

  protected dropPresses(): void {
    for (const { latch } of this.seats) latch.dropPresses();
  }

  private leaders(): PartySeat[] {
    return withMost(this.seats, ({ world }) => world.score);
  }
}

function withMost(seats: readonly PartySeat[], measure: (run: Run) => number): PartySeat[] {
  const most = Math.max(...seats.map(({ run }) => measure(run)));
  return seats.filter(({ run }) => measure(run) === most);
}

function seatOf(setup: Setup, { number, latch }: Entrant): PartySeat {
  return {
    number,
    latch,
    name: `Player ${number}`,
    run: new Run(setup),
    events: [],
    lastTick: Number.POSITIVE_INFINITY,
    nextInput: () => latch.next(),
  };
}
