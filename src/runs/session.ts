import type { InputLatch } from './input/input-latch';
import { LiveDriver } from './live-driver';
import type { Rival } from './run-driver';
import type { Setup } from './setup/mode';
import { Timeline } from './timeline';

export interface SessionPlan {
  readonly setup: Setup;
  /** In percent. */
  readonly speed: number;
  readonly rivals?: readonly Rival[];
  /** Inputs already played, after which the player takes over. */
  readonly playedInputs?: Uint8Array;
  /** Kept up as the run goes on, and used to reach the end of `playedInputs`. */
  readonly timeline?: Timeline;
}

/** A run played live, from its ready screen to its end. */
export class Session extends LiveDriver {
  readonly timeline: Timeline;
  readonly speed: number;

  constructor(
    readonly plan: SessionPlan,
    private readonly latch: InputLatch,
  ) {
    const { setup, playedInputs = new Uint8Array(), rivals, timeline = new Timeline() } = plan;
    super(timeline.replay({ setup, inputs: playedInputs }), rivals);
    this.timeline = timeline;
    this.speed = plan.speed;
    this.celebrates = !plan.playedInputs;
    if (this.run.isOver) this.phase = 'over';
    else if (plan.playedInputs) this.countIn();
  }

  /** For the debug overlay. */
  stepWhilePaused(): void {
    if (this.phase !== 'paused') return;
    this.celebrates = false;
    this.tick();
  }

  protected dropPresses(): void {
    this.latch.dropPresses();
  }

  protected tick(): void {
    this.step(this.latch.follower.steer(this.run.world, this.latch.next()));
    if (this.run.isOver) this.phase = 'over';
    this.timeline.follow(this.run.world);
  }
}
