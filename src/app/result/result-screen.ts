import { computed, signal } from '@preact/signals';
import { Refusal } from '../../core/refusal';
import { seconds, TICKS_PER_SECOND } from '../../core/units';
import type { GameStage } from '../../page/game-stage';
import type { Notices } from '../../page/notices';
import { loadLate } from '../../platform/load-late';
import type { StoredRun } from '../../records/stored-run';
import type { Coach } from '../../runs/coach';
import type { Recording } from '../../runs/run';
import { setupData } from '../../runs/setup/mode';
import { Viewer } from '../../runs/viewer';
import { askPilot } from '../pilot/ask-pilot';
import type { WayOutData } from '../pilot/pilot-worker';
import type { Attempt } from '../play/attempt';
import type { Playback } from '../replay/playback';
import type { ReplayBar } from '../replay/replay-bar';
import { earns, verdictOf } from './verdict';

/** The way out is shown from this long before it, and a rewind lands there. */
const LEAD_IN_TICKS = seconds(1.2);
/** Slow enough to follow the moment where the two runs part. */
const WAY_OUT_RATE = 0.5;

export interface WayOutViewing {
  /** It loads with the way out, since no ready screen or result needs it. */
  readonly Bar: typeof ReplayBar;
  readonly playback: Playback;
  readonly takeoverTick: number;
  readonly title: string;
  readonly detail: string;
}

interface WayOut extends WayOutData {
  /** What to do differently, in the game's words. */
  readonly advice?: string;
}

/** The state of a result while it is up: its verdict, and the search for a way out of a loss. */
export class ResultScreen {
  private readonly controller = new AbortController();
  /** Aborted when the player moves on from this result. */
  readonly signal = this.controller.signal;
  readonly isSettled = signal(true);
  /** As far as the player has asked. The coach's own asking doesn't show here. */
  readonly search = signal<'not asked' | 'looking' | 'found' | 'none'>('not asked');
  /** Set while the way out is on the stage. */
  readonly wayOut = signal<WayOutViewing | null>(null);
  readonly verdict = computed(() => {
    const { plan, standings, bests, stars, rank, isUnsaved } = this.attempt;
    const stored = { bests: bests.value, starsBefore: stars.value, rank: rank.value, isUnsaved: isUnsaved.value };
    return verdictOf({ plan, standings: standings.value, run: this.run, ...stored });
  });
  private finding: Promise<WayOut | null> | null = null;

  constructor(
    readonly attempt: Attempt,
    private readonly stage: GameStage,
    private readonly notices: Notices,
  ) {}

  get run(): StoredRun {
    return this.attempt.finished.value?.run as StoredRun;
  }

  get recording(): Recording {
    return this.attempt.finished.peek()?.recording as Recording;
  }

  get earns(): boolean {
    return earns(this.run, this.attempt.isUnsaved.value);
  }

  /** A result does without a coach that can't be fetched. */
  async loadCoach(): Promise<Coach | undefined> {
    return this.stage.game.loadCoach?.().catch(() => undefined);
  }

  close(): void {
    this.controller.abort();
  }

  /** Speaks and celebrates once the verdict can no longer change. */
  announce(finishing: Promise<void>): void {
    this.isSettled.value = false;
    this.notices.guard(async () => {
      await finishing;
      this.signal.throwIfAborted();
      const { headline, score, comparison, isCelebrated } = this.verdict.value;
      this.isSettled.value = true;
      this.notices.announcement.value = `${headline.replace(/!$/, '')}. ${score}. ${comparison}`;
      if (!isCelebrated) return;
      this.stage.canvas.celebrate();
      this.stage.speaker.play('record');
    });
  }

  /** Puts the run's last frame on the stage. */
  showEnd(): void {
    const { recording } = this;
    this.wayOut.value = null;
    this.stage.show(
      () => new Viewer({ recording, timeline: this.attempt.timeline, fromTick: recording.inputs.length }),
    );
  }

  async showWayOut(): Promise<void> {
    if (this.search.value === 'looking') return;
    const loading = loadLate(Promise.all([import('../replay/playback'), import('../replay/replay-bar')]));
    const [found, [{ Playback }, { ReplayBar }]] = await Promise.all([this.askForWayOut(), loading]);
    this.signal.throwIfAborted();
    if (!found) throw new Refusal('The computer found no way out in the last 5 seconds.');
    const { inputs, takeoverTick, advice = 'Watch the way out.' } = found;
    const { timeline } = this.attempt;
    const playback = new Playback(this.stage, {
      recording: { ...this.recording, inputs },
      timeline: timeline.until(takeoverTick),
      rivals: [{ name: 'You', recording: this.recording, timeline }],
      fromTick: Math.max(0, takeoverTick - LEAD_IN_TICKS),
    });
    playback.setRate(WAY_OUT_RATE);
    const late = (this.recording.inputs.length - takeoverTick) / TICKS_PER_SECOND;
    const detail = `The last way out was ${late.toFixed(2)} s before the end.`;
    this.wayOut.value = { Bar: ReplayBar, playback, takeoverTick, title: advice, detail };
    this.notices.announcement.value = `${advice} ${detail}`;
  }

  /**
   * The latest tick that a rewind is any use from. A crash is at most a few seconds in the making, so there the pilot
   * counts only if the player has asked it. A section can be lost long before it ends, so there it is always asked.
   */
  async latestUsefulTick(): Promise<number | undefined> {
    const { setup, inputs } = this.recording;
    if (this.search.peek() === 'not asked' && !setup.ruleset.section) return undefined;
    const found = await this.askForWayOut();
    return found ? found.takeoverTick - LEAD_IN_TICKS : setup.ruleset.section?.start(inputs.length);
  }

  /** The pilot is asked once, unless it fails. */
  findWayOut(): Promise<WayOut | null> {
    this.finding ??= this.askPilot().catch((error: unknown) => {
      this.finding = null;
      throw error;
    });
    return this.finding;
  }

  private async askPilot(): Promise<WayOut | null> {
    const { setup, inputs } = this.recording;
    const { timeline, plan } = this.attempt;
    // The last two reach further back than the pilot looks.
    const lost = { setup: setupData(setup), inputs, snapshots: timeline.snapshots.slice(-2) };
    const [found, coach] = await loadLate(Promise.all([askPilot('findWayOut', lost, this.signal), this.loadCoach()]));
    // What was played before a practice began may be the pilot's doing.
    if (!found?.fix || found.takeoverTick < (plan.rewind?.inputs.length ?? 0)) return found;
    return { ...found, advice: coach?.describeFix(found.fix) };
  }

  private async askForWayOut(): Promise<WayOut | null> {
    this.search.value = 'looking';
    try {
      const found = await this.findWayOut();
      this.signal.throwIfAborted();
      this.search.value = found ? 'found' : 'none';
      return found;
    } catch (error) {
      this.search.value = 'not asked';
      throw error;
    }
  }
}
