import type { GameEvent } from '../components/events';
import type { System } from '../components/world';
import type { Input } from '../core/input';
import type { Recording, Run } from './run';

/** A run's double in a second world, following a recording. */
export interface Ghost {
  readonly run: Run;
  readonly recording: Recording;
}

/** A run as a scene hosts it. Live play, a replay and the pilot's demonstration differ only in their inputs. */
export abstract class Show {
  /** Stands in for the run's systems while the debug overlay times them. */
  timedSystems: readonly System[] | undefined;
  private events: GameEvent[] = [];

  constructor(
    public run: Run,
    readonly ghost: Ghost | null = null,
  ) {}

  /** How far to draw things from their last place to their present one. */
  abstract get blend(): number;
  /** Whether even the scenery should stand still. */
  abstract get isPaused(): boolean;
  abstract advance(elapsedMs: number): void;

  /** What has happened since this was last asked. */
  takeEvents(): readonly GameEvent[] {
    const taken = this.events;
    if (taken.length > 0) this.events = [];
    return taken;
  }

  dispose(): void {
    this.run.dispose();
    this.ghost?.run.dispose();
  }

  protected step(input: Input): void {
    this.run.step(input, this.timedSystems);
    this.events.push(...this.run.world.events);
    if (this.ghost && !hasEnded(this.ghost))
      this.ghost.run.step(this.ghost.recording.inputs[this.ghost.run.world.tick]);
  }
}

export function hasEnded({ run, recording }: Ghost): boolean {
  return run.isOver || run.world.tick >= recording.inputs.length;
}
