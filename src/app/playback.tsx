import type { ComponentChild } from 'preact';
import type { GameEvent } from '../components/events';
import { tenthsOf } from '../core/format';
import { seconds } from '../core/units';
import type { KeyAction } from '../records/keys';
import type { Recording } from '../runs/run';
import { VIEWING_RATES, Viewer, type ViewingPlan } from '../runs/viewer';
import type { Choice } from '../ui/button';
import { ReplayBar, showPosition } from '../ui/replay-bar';
import type { Arcade } from './arcade';
import { boardOf } from './game/levels';

const SKIP_TICKS = seconds(5);
/** Faster than this, sound is only noise. */
const LOUDEST_RATE = 2;

interface Wording {
  readonly title: string;
  detail(tick: number): string;
}

/** A viewer on the stage, with the bar and the keys that work it. */
export class Playback {
  readonly viewer: Viewer;
  record: number | null = null;
  private shown = '';
  private shownTenths = 0;
  private barHeight = 0;
  private readonly onBarHeight = (height: number): void => {
    this.barHeight = height;
  };

  constructor(
    private readonly arcade: Arcade,
    plan: ViewingPlan,
    private readonly wording: Wording,
  ) {
    this.viewer = arcade.stage.play(plan.recording.setup.game, () => new Viewer(plan), {
      record: () => this.record,
      keepClear: () => this.barHeight,
      onFrame: (events) => this.onFrame(events),
    });
    const board = boardOf(plan.recording.setup, arcade.shell.settings.speed);
    arcade.ask((store) => store.record(board), null).then((run) => (this.record = run?.result.score ?? null));
  }

  /** Puts the last frame of another run on the stage. */
  replaceWithEndOf(recording: Recording): Playback {
    return new Playback(this.arcade, { recording, fromTick: recording.inputs.length }, this.wording);
  }

  interrupt(): void {
    this.viewer.pause();
  }

  press(action: KeyAction): boolean {
    const { viewer } = this;
    if (action === 'pause' || action === 'action') viewer.togglePause();
    else if (action === 'left') viewer.seek(viewer.run.world.tick - SKIP_TICKS);
    else if (action === 'right') viewer.seek(viewer.run.world.tick + SKIP_TICKS);
    else if (action === 'step') viewer.stepWhilePaused();
    else return false;
    return true;
  }

  view(choices: readonly Choice[]): ComponentChild {
    const { viewer, wording } = this;
    const { tick } = viewer.run.world;
    return (
      <ReplayBar
        title={wording.title}
        detail={wording.detail(tick)}
        ticks={{ first: viewer.firstTick, now: tick, last: viewer.lastTick }}
        toggle={{
          label: viewer.isAtEnd ? 'Again' : viewer.isPaused ? 'Play' : 'Pause',
          keys: this.arcade.shell.keysFor('confirm'),
          onPress: () => viewer.togglePause(),
        }}
        rates={VIEWING_RATES}
        rate={viewer.rate}
        onRate={(rate) => (viewer.rate = rate)}
        onSeek={(target) => viewer.seek(target)}
        onHeight={this.onBarHeight}
        choices={choices}
      />
    );
  }

  private onFrame(events: readonly GameEvent[]): void {
    const { viewer } = this;
    const { speaker, host } = this.arcade.shell;
    if (viewer.rate <= LOUDEST_RATE) for (const { type, amount } of events) speaker.play(type, amount);
    const { tick } = viewer.run.world;
    if (tenthsOf(tick) !== this.shownTenths) showPosition(tick);
    this.shownTenths = tenthsOf(tick);
    const shown = [this.wording.detail(tick), viewer.rate, viewer.isPaused, viewer.isAtEnd].join();
    if (shown !== this.shown) host.refresh();
    this.shown = shown;
  }
}
