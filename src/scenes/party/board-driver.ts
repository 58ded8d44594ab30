import type { GameEvent } from '../../components/events';
import type { PartySeat, Round } from '../../runs/party/round';
import { RunDriver } from '../../runs/run-driver';

/** What one board shows of a round: one seat, or all of them. The party's scene steps the round, once for all boards. */
export class BoardDriver extends RunDriver {
  override celebrates = false;
  /** This frame's, for each of its seats. */
  eventsBySeat: readonly (readonly GameEvent[])[] = [];

  constructor(
    private readonly round: Round,
    readonly seats: readonly PartySeat[],
    private readonly unusedEvents: readonly string[] = [],
  ) {
    super(seats[0].run);
  }

  get blend(): number {
    return this.run.isOver ? 1 : this.round.blend;
  }

  get isPaused(): boolean {
    return this.round.isPaused;
  }

  advance(): void {
    // The level is drawn from a world that is still running, whoever's that is.
    if (this.seats.length > 1) this.run = this.round.run;
    const isUsed = ({ type }: GameEvent): boolean => !this.unusedEvents.includes(type);
    this.eventsBySeat = this.seats.map(({ events }) => events.splice(0).filter(isUsed));
  }

  override takeEvents(): readonly GameEvent[] {
    return this.eventsBySeat.flat();
  }

  /** The worlds are the round's. */
  override dispose(): void {}
}
