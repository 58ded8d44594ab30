import type { GameEvent } from '../components/events';
import type { System } from '../components/world/world';
import type { Input } from '../core/input';
import type { Recording, Run } from './run';
import { type Seat, stepSeats } from './seat';
import { Timeline } from './timeline';

/** A run to race or to watch beside another, on the same level. */
export interface Rival {
  readonly name: string;
  /** What made its run easier, for its name tag. */
  readonly assists?: string;
  /** Set for a simulated player. */
  readonly computer?: true;
  readonly recording: Recording;
  /** Its recording's, if that has been played before or will be again. */
  readonly timeline?: Timeline;
}

/** A seat that plays a rival's recording back. */
export interface Ghost extends Rival, Seat {
  readonly timeline: Timeline;
}

/** Feeds a run its inputs as frames go by. Live play, a replay and the pilot's demonstration differ only in those. */
export abstract class RunDriver {
  ghosts: readonly Ghost[] = [];
  /** Those that are drawn. The rest keep pace unseen. */
  shownGhosts: readonly Ghost[] = [];
  /** Stands in for the run's systems while the debug overlay times them. */
  timedSystems: readonly System[] | undefined;
  /** Whether a goal or a win gets its banner and fanfare. Practice and replays earn nothing, so they have none. */
  celebrates = true;
  private events: GameEvent[] = [];

  constructor(
    public run: Run,
    rivals: readonly Rival[] = [],
  ) {
    this.addGhosts(rivals);
  }

  /** How far to draw things from their last position to their present one. */
  abstract get blend(): number;
  /** Whether even the scenery should stand still. */
  abstract get isPaused(): boolean;
  abstract advance(elapsedMs: number): void;

  /** They start level with the run, even if it is under way. */
  addGhosts(rivals: readonly Rival[]): void {
    const added = rivals.map(({ timeline = new Timeline(), ...rival }): Ghost => {
      const { inputs } = rival.recording;
      const run = timeline.replay(rival.recording, this.run.world.tick);
      return { ...rival, timeline, run, lastTick: inputs.length, nextInput: () => inputs[run.world.tick] };
    });
    this.ghosts = [...this.ghosts, ...added];
    this.shownGhosts = this.ghosts;
  }

  /** What has happened since this was last asked. */
  takeEvents(): readonly GameEvent[] {
    const taken = this.events;
    if (taken.length > 0) this.events = [];
    return taken;
  }

  dispose(): void {
    this.run.dispose();
    for (const ghost of this.ghosts) ghost.run.dispose();
  }

  protected step(input: Input): void {
    this.run.step(input, this.timedSystems);
    for (const event of this.run.world.events) {
      // Finishing behind a person's ghost gets no fanfare either.
      const isMuted = event.type === 'won' && (!this.celebrates || this.ghosts.some(hasWon));
      if (!isMuted) this.events.push(event);
    }
    for (const { timeline, run } of stepSeats(this.ghosts)) timeline.follow(run.world);
  }
}

function hasWon({ run, computer }: Ghost): boolean {
  return !computer && run.world.outcome === 'won';
}
