import type { ComponentChild } from 'preact';
import { clamp, seconds } from '../../core/units';
import { modeInfo, ROOM_COUNT } from '../../games/catalog';
import type { KeyAction } from '../../records/keys';
import { beats } from '../../records/ranking';
import type { Run } from '../../runs/run';
import type { Viewer } from '../../runs/viewer';
import type { Choice } from '../../ui/button';
import { ResultCard } from '../../ui/result-card';
import { TouchBackdrop } from '../../ui/touch-pad';
import { MENU } from '../address';
import type { Arcade } from '../arcade';
import { loadLate } from '../load-late';
import type { Playback } from '../playback';
import type * as Sharing from '../sharing';
import type { Attempt } from './attempt';
import type { Start } from './game-screen';
import type { Level, Levels } from './levels';
import { verdictOf } from './wording';

/** The result ignores presses for this long, so that one meant for the game can't dismiss it. */
const DEAF_MS = 600;
/** Buttons appear under a tapping thumb, so for touch it waits for the tapping to stop, within reason. */
const TOUCH_REST_MS = 350;
const LONGEST_DEAF_MS = 2000;
const REWIND_TICKS = seconds(3);

type Offer = Choice & { readonly action?: KeyAction };

/** Everything after a run ends: the result, and all that it offers. */
export class Aftermath {
  private shownMs = 0;
  private deafMs = DEAF_MS;
  private playback: Playback | null = null;
  private isShowingWayOut = false;
  private isSearching = false;
  /** Whether the player is still here, for answers that come late. */
  private isCurrent: () => boolean;

  constructor(
    private readonly arcade: Arcade,
    private readonly attempt: Attempt,
    run: Run,
    private readonly levels: Levels,
    private readonly restart: (level: Level, start: Start) => void,
  ) {
    const { shell, stage } = arcade;
    this.isCurrent = stage.whileShowing();
    shell.attempt(async () => {
      const brokeRecord = await attempt.finish(run);
      const { title, result, badge, comparison } = verdictOf(attempt, this.finished.stored);
      if (!this.isCurrent()) return;
      shell.announce([title, result, badge, comparison].filter(Boolean).join('. '));
      if (!brokeRecord) return;
      stage.celebrate();
      shell.speaker.play('record');
    });
  }

  get phase(): 'over' | 'replay' {
    return this.isShowingWayOut ? 'replay' : 'over';
  }

  get isDeaf(): boolean {
    return this.shownMs < this.deafMs;
  }

  /** What the stage shows in the run's place, once the way out has been looked at. */
  get viewer(): Viewer | undefined {
    return this.playback?.viewer;
  }

  onFrame(elapsedMs: number): void {
    if (!this.isDeaf) return;
    this.shownMs += elapsedMs;
    if (!this.isDeaf) this.arcade.shell.host.refresh();
  }

  interrupt(): void {
    if (this.isShowingWayOut) this.playback?.interrupt();
  }

  press(action: KeyAction): boolean {
    if (this.isShowingWayOut && this.playback?.press(action)) return true;
    const offers = this.isShowingWayOut ? this.wayOutOffers() : [...this.mainOffers(), ...this.rarerOffers()];
    const offer = offers.find((each) => each.action === action);
    if (offer) offer.onPress();
    else if (action === 'restart') this.restart(this.levels(), {});
    return offer !== undefined || action === 'restart';
  }

  view(): ComponentChild {
    if (this.isShowingWayOut) return this.playback?.view(this.withKeys(this.wayOutOffers()));
    const retry = {
      label: 'Retry',
      keys: this.arcade.shell.keysFor('confirm'),
      onPress: () => this.restart(this.levels(), { atOnce: true }),
    };
    return (
      <>
        {this.arcade.shell.device === 'touch' && (
          <TouchBackdrop onTouch={() => (this.isDeaf ? this.stayDeaf() : retry.onPress())} />
        )}
        <ResultCard
          verdict={verdictOf(this.attempt, this.finished.stored)}
          isDeaf={this.isDeaf}
          retry={retry}
          choices={this.withKeys(this.mainOffers())}
          more={this.withKeys(this.rarerOffers())}
        />
      </>
    );
  }

  private get finished(): NonNullable<Attempt['finished']> {
    return this.attempt.finished as NonNullable<Attempt['finished']>;
  }

  private stayDeaf(): void {
    this.deafMs = clamp(this.shownMs + TOUCH_REST_MS, this.deafMs, LONGEST_DEAF_MS);
  }

  private mainOffers(): Offer[] {
    const { host } = this.arcade.shell;
    const { level } = this.attempt;
    const { game, mode, room } = level.setup;
    const isRanked = level.origin !== 'practice';
    const isLoss = this.finished.stored.result.outcome === 'lost';
    const offers: (Offer | false)[] = [
      !isLoss &&
        isRanked &&
        room !== undefined &&
        room < ROOM_COUNT && {
          label: 'Next room',
          action: 'newLevel',
          onPress: () => host.go({ kind: 'game', game, mode, room: room + 1 }),
        },
      !room &&
        this.levels().origin !== 'fresh' && {
          label: 'New level',
          action: 'newLevel',
          onPress: () => host.go({ kind: 'game', game, mode }),
        },
      { label: 'Race your best', action: 'race', onPress: () => this.share((sharing) => this.race(sharing)) },
      isLoss && {
        label: this.isSearching ? 'Looking...' : 'Way out',
        action: 'wayOut',
        onPress: () => this.showWayOut(),
      },
      isLoss && this.rewindOffer(),
      {
        label: 'Copy link',
        action: 'copy',
        onPress: () => this.share((sharing) => sharing.copyLink(this.arcade, this.replay())),
      },
      level.day !== undefined &&
        isRanked && {
          label: 'Copy result',
          onPress: () =>
            this.share((sharing) =>
              sharing.copyDaily(this.arcade, this.replay(), this.finished.stored, level.day as string),
            ),
        },
      { label: 'Menu', action: 'menu', onPress: () => host.go(MENU) },
    ];
    return offers.filter((offer) => offer !== false);
  }

  private rarerOffers(): Offer[] {
    const { host } = this.arcade.shell;
    const { setup } = this.attempt.level;
    const offers: (Offer | false)[] = [
      { label: 'Watch', onPress: () => this.share((sharing) => sharing.open(this.arcade, 'replay', this.replay())) },
      {
        label: 'Race this run',
        onPress: () => this.share((sharing) => sharing.open(this.arcade, 'race', this.replay())),
      },
      { label: 'Save file', onPress: () => this.share((sharing) => sharing.saveReplay(this.replay())) },
      modeInfo(setup).levels === 'seeds or courses' && {
        label: 'Save as course',
        onPress: () => this.share((sharing) => sharing.saveCourse(setup)),
      },
      setup.room !== undefined && { label: 'Rooms', onPress: () => host.openPanel('rooms') },
      { label: 'Ranking', onPress: () => host.openPanel('ranking') },
    ];
    return offers.filter((offer) => offer !== false);
  }

  private wayOutOffers(): Offer[] {
    return [
      { label: 'Retry', action: 'restart', onPress: () => this.restart(this.levels(), {}) },
      this.rewindOffer(),
      { label: 'Result', action: 'menu', onPress: () => this.leaveWayOut() },
    ];
  }

  private rewindOffer(): Offer {
    const { inputs } = this.finished.recording;
    const opening = inputs.subarray(0, Math.max(0, inputs.length - REWIND_TICKS));
    return {
      label: 'Rewind',
      action: 'rewind',
      onPress: () => this.restart({ ...this.attempt.level, origin: 'practice' }, { opening }),
    };
  }

  /** The same level again, against the best run on it. That may be the one just played. */
  private async race({ replayOf }: typeof Sharing): Promise<void> {
    const { level, bestOnLevel } = this.attempt;
    const { stored, recording } = this.finished;
    const useStored = bestOnLevel && (level.origin === 'practice' || !beats(stored, bestOnLevel));
    const best = useStored ? await replayOf(this.arcade, bestOnLevel) : recording;
    const origin = level.day ? 'daily' : 'chosen';
    if (this.isCurrent()) this.restart({ ...level, origin, rival: { recording: best, name: 'your best' } }, {});
  }

  private showWayOut(): void {
    if (this.isSearching) return;
    this.isSearching = true;
    const { shell } = this.arcade;
    shell.host.refresh();
    shell.attempt(async () => {
      try {
        const play = await (await loadLate(import('./way-out'))).prepareWayOut(this.arcade, this.finished.recording);
        if (this.isCurrent()) this.present(play(), true);
      } finally {
        this.isSearching = false;
        shell.host.refresh();
      }
    });
  }

  private leaveWayOut(): void {
    if (this.playback) this.present(this.playback.replaceWithEndOf(this.finished.recording), false);
  }

  private present(playback: Playback, isWayOut: boolean): void {
    this.playback = playback;
    this.isShowingWayOut = isWayOut;
    this.isCurrent = this.arcade.stage.whileShowing();
    this.arcade.shell.host.refresh();
  }

  private replay(): Sharing.Replay {
    const { stored, recording } = this.finished;
    return { ...recording, speed: stored.speed, practice: stored.origin === 'practice' };
  }

  private share(task: (sharing: typeof Sharing) => unknown): void {
    this.arcade.shell.attempt(async () => task(await loadLate(import('../sharing'))));
  }

  private withKeys(offers: readonly Offer[]): Choice[] {
    return offers.map(({ action, ...choice }) => ({ ...choice, keys: action && this.arcade.shell.keysFor(action) }));
  }
}
