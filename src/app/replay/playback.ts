import { signal } from '@preact/signals';
import type { GameEvent } from '../../components/events';
import { clamp, seconds } from '../../core/units';
import type { GameStage } from '../../page/game-stage';
import { Viewer, type ViewingPlan } from '../../runs/viewer';

/** Faster than this, sound is only noise. */
const LOUDEST_RATE = 2;
/** The bar moves on this often. */
const POSITION_TICKS = seconds(0.1);
/** A seek simulates at most this much new ground in a frame, ghosts included, so that a long run never freezes the page. */
const SEEK_TICKS = seconds(45);

/** A viewer on the stage, and as much of its state as the bar shows. */
export class Playback {
  readonly viewer: Viewer;
  readonly state = signal<'playing' | 'paused' | 'ended'>('playing');
  readonly position = signal(0);
  readonly rate = signal(1);
  /** In CSS pixels. The board is fitted above the bar, so that neither hides the other. */
  barHeight = 0;
  private seekingTo: number | null = null;
  private furthestTick = 0;

  constructor(
    private readonly stage: GameStage,
    plan: ViewingPlan,
  ) {
    this.viewer = stage.show(() => new Viewer(plan), {
      keepClear: () => this.barHeight,
      keepAwake: () => this.seekingTo !== null,
      onFrame: (events) => this.onFrame(events),
    });
    this.publish();
  }

  setRate(rate: number): void {
    this.rate.value = this.viewer.rate = rate;
  }

  pause(): void {
    this.viewer.pause();
    this.publish();
  }

  togglePause(): void {
    this.viewer.togglePause();
    this.publish();
  }

  step(): void {
    this.viewer.stepWhilePaused();
    this.publish();
  }

  skip(ticks: number): void {
    this.seek(this.tick + ticks);
  }

  seek(tick: number): void {
    const { viewer } = this;
    const target = clamp(tick, viewer.firstTick, viewer.lastTick);
    viewer.seek(Math.min(target, this.furthestTick + SEEK_TICKS / (1 + viewer.ghosts.length)));
    this.seekingTo = viewer.run.world.tick < target && !viewer.isAtEnd ? target : null;
    this.publish();
  }

  /** Where it stands, or where a long seek is taking it. */
  get tick(): number {
    return this.seekingTo ?? this.viewer.run.world.tick;
  }

  private onFrame(events: readonly GameEvent[]): void {
    if (this.seekingTo !== null) this.seek(this.seekingTo);
    else if (this.viewer.rate <= LOUDEST_RATE) this.stage.speaker.follow(this.viewer.run.world, events);
    this.publish();
  }

  private publish(): void {
    const { isAtEnd, isPaused, run } = this.viewer;
    const { tick } = run.world;
    this.furthestTick = Math.max(this.furthestTick, tick);
    this.state.value = isAtEnd ? 'ended' : isPaused ? 'paused' : 'playing';
    this.position.value = isAtEnd || isPaused ? tick : tick - (tick % POSITION_TICKS);
  }
}
