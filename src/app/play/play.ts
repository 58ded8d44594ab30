import { type Signal, signal } from '@preact/signals';
import type { GameEvent } from '../../components/events';
import type { Control } from '../../core/input';
import type { GameStage } from '../../page/game-stage';
import type { RunPlan } from '../../page/play/plans';
import { type Rewind, rewindOf } from '../../page/play/rewind';
import type { DragTarget } from '../../page/play/touch-pad';
import { describeLead, PICTURE_LOST } from '../../page/play/wording';
import type { InputTarget, Press } from '../../page/screen';
import { vibrate } from '../../platform/vibration';
import { describeAssists } from '../../records/describe-result';
import { InputLatch } from '../../runs/input/input-latch';
import type { KeyAction } from '../../runs/input/keys';
import type { Phase } from '../../runs/live-driver';
import { Session } from '../../runs/session';
import type { Subject } from '../inspector/subject';
import { ResultScreen } from '../result/result-screen';
import { Attempt, type AttemptNeeds } from './attempt';
import type { LivePrompts } from './live-prompts';
import { ResultLock } from './result-lock';

/** Live play, from a ready screen to a result and round again. Each frame it copies what the page shows into signals. */
export class Play implements InputTarget, DragTarget {
  readonly attempt: Signal<Attempt>;
  readonly result = signal<ResultScreen | null>(null);
  readonly phase = signal<Phase>('ready');
  readonly count = signal(0);
  readonly lead = signal<string | null>(null);
  readonly prompt = signal<string | undefined>(undefined);
  readonly isLocked = signal(false);
  /** How many runs have ended on this screen. */
  runsEnded = 0;
  private readonly latch = new InputLatch();
  private lock = new ResultLock();
  /** Null once the run is over. */
  private session: Session | null = null;
  private prompts: LivePrompts | null = null;

  /** With `finished`, it opens on that attempt's result. */
  constructor(
    public nextPlan: () => RunPlan,
    private readonly stage: GameStage,
    private readonly needs: AttemptNeeds,
    finished?: Attempt,
  ) {
    this.attempt = signal(finished ?? this.attemptAt(nextPlan()));
    if (finished) this.showResult().showEnd();
    else this.startSession();
  }

  press({ source, action, confirms }: Press): boolean {
    const { session } = this;
    if ((confirms || action === 'action') && (this.isLocked.value || session?.phase === 'playing')) this.lock.noteTap();
    if (!this.isControl(action)) return this.isLocked.value;
    if (!session || session.phase === 'paused') {
      // A key that is held from here into play steers.
      if (action === 'left' || action === 'right') this.latch.press(source, action);
      return this.isLocked.value;
    }
    if (session.phase === 'ready' && action === 'magic') return false;
    this.start();
    this.latch.press(source, action);
    return true;
  }

  release(source: string): void {
    this.latch.release(source);
  }

  /** A fresh touch also ends what is left of the last swipe. */
  startDrag(): void {
    this.start();
    this.latch.follower.stop();
  }

  drag(pixels: number): void {
    const { placement } = this.stage.canvas;
    if (placement) this.latch.follower.drag(pixels / placement.columnWidth);
  }

  /** The tab may never come back, so a run past the record is stored now. */
  interrupt(): void {
    this.latch.releaseAll();
    this.result.peek()?.wayOut.peek()?.playback.pause();
    this.pause();
    if (this.session) this.attempt.peek().keepIfBest(this.session.run);
  }

  leave(): void {
    if (this.session) this.attempt.peek().leave(this.session.run);
    this.result.peek()?.close();
    this.session = null;
  }

  begin(plan: RunPlan = this.nextPlan()): void {
    this.leave();
    this.attempt.value = this.attemptAt(plan);
    this.startSession();
  }

  start(): void {
    if (this.session?.phase !== 'ready' || !this.stage.canvas.canDraw) return;
    this.session.start();
    this.stage.speaker.play('start');
    this.needs.notices.moveOn();
    this.publish();
  }

  /** In a game with a jump, that is the first one. */
  startWithAction(): void {
    this.start();
    this.latch.press('start', 'action');
  }

  /** Fetches the game's prompts, which the ready screen can do without. So can the game, if they don't come. */
  async loadPrompts(keysFor: (control: Control) => readonly string[]): Promise<void> {
    const loaded = await Promise.all([import('./live-prompts'), this.stage.game.loadPrompts?.()]).catch(() => null);
    if (loaded?.[1]) this.prompts ??= new loaded[0].LivePrompts(loaded[1], keysFor, this.needs);
  }

  /** Skips the ready screen, unless a new day has brought another daily. */
  retryAtOnce(): void {
    const { day } = this.attempt.peek().plan;
    this.begin();
    if (this.attempt.peek().plan.day === day) this.startWithAction();
  }

  pause(): void {
    if (this.session?.phase !== 'playing' && this.session?.phase !== 'countdown') return;
    this.session.pause();
    this.stage.speaker.play('pause');
    this.needs.notices.announcement.value = 'Paused';
    this.publish();
  }

  resume(): void {
    const { notices } = this.needs;
    if (!this.stage.canvas.canDraw) {
      notices.tell(PICTURE_LOST);
      return;
    }
    this.session?.resume();
    notices.announcement.value = 'Resuming';
    this.publish();
  }

  /** For the debug overlay. Tick by tick, anyone could set a record. */
  step(): void {
    if (!this.session) return;
    this.attempt.peek().becomePractice(this.session.run);
    this.session.stepWhilePaused();
    this.publish();
  }

  rewind(latestTick?: number): void {
    const { plan } = this.attempt.peek();
    const inputs = this.inputs();
    this.practise(rewindOf(inputs, plan.rewind, latestTick, plan.setup.ruleset.section?.start(inputs.length)));
  }

  /** The run as it stands, for the inspector. One that is under way goes on from wherever that leaves it, as practice. */
  subject(): Subject {
    const { session } = this;
    const attempt = this.attempt.peek();
    const { plan, ranking, origin, timeline } = attempt;
    const inputs = this.inputs();
    const replay = { setup: plan.setup, inputs, speed: ranking.speed, practice: origin.peek() === 'practice' };
    const subject = { replay, tick: inputs.length, timeline };
    if (!session) return subject;
    const onLeave = (played: Uint8Array): void => {
      this.practise({ inputs: played, lossTick: played.length });
      this.pause();
    };
    return { ...subject, isLive: true, onMove: () => attempt.becomePractice(session.run), onLeave };
  }

  private inputs(): Uint8Array {
    const recording = this.attempt.peek().finished.peek()?.recording ?? this.session?.run.recording();
    return recording?.inputs ?? new Uint8Array();
  }

  private practise(rewind: Rewind): void {
    const { plan, ranking, timeline, rivals } = this.attempt.peek();
    this.begin({
      ...plan,
      rivals,
      origin: 'practice',
      rewind: { ...rewind, speed: ranking.speed, timeline: timeline.until(rewind.inputs.length) },
    });
  }

  private attemptAt(plan: RunPlan): Attempt {
    return new Attempt(plan, plan.rewind?.speed ?? this.needs.settings.current.peek().speed, this.needs);
  }

  private startSession(): void {
    const { plan, ranking, timeline, rivals: raced } = this.attempt.peek();
    const { setup, rewind } = plan;
    const rivals = raced?.map((rival) => ({ ...rival, assists: describeAssists(rival) }));
    const sessionPlan = { setup, rivals, speed: ranking.speed, playedInputs: rewind?.inputs, timeline };
    this.lock = new ResultLock();
    this.result.value = null;
    this.prompt.value = undefined;
    this.needs.notices.announcement.value = '';
    const session = this.stage.show(() => new Session(sessionPlan, this.latch), {
      keepAwake: () => this.phase.peek() === 'countdown' || this.isLocked.peek(),
      onFrame: (events, elapsedMs) => this.onFrame(session, events, elapsedMs),
    });
    this.session = session;
    this.publish();
  }

  private onFrame(session: Session, events: readonly GameEvent[], elapsedMs: number): void {
    this.lock.advance(elapsedMs);
    this.publish();
    this.prompt.value = session.phase === 'playing' ? this.prompts?.follow(session.run) : undefined;
    this.stage.speaker.follow(session.run.world, events);
    const vibrationMs = events.reduce((most, { type }) => Math.max(most, this.stage.game.vibrations?.[type] ?? 0), 0);
    if (vibrationMs > 0 && this.needs.settings.current.peek().vibration) vibrate(vibrationMs);
  }

  private publish(): void {
    const { session } = this;
    if (session?.phase === 'over') {
      const finishing = this.attempt.peek().finish(session.run);
      this.session = null;
      this.runsEnded++;
      this.lock.noteEnd();
      this.showResult().announce(finishing);
    } else if (session) {
      if (session.phase === 'countdown' && session.count !== this.count.peek()) this.stage.speaker.play('count');
      this.phase.value = session.phase;
      this.count.value = session.phase === 'countdown' ? session.count : 0;
      const { plan, ranking, origin, standings } = this.attempt.peek();
      const assists = { speed: ranking.speed, practice: origin.peek() === 'practice' };
      this.lead.value = standings.peek()?.follow(session, assists) ?? describeLead(session, plan.rivals ?? []);
    }
    this.isLocked.value = !this.session && this.lock.isLocked;
  }

  private showResult(): ResultScreen {
    this.phase.value = 'over';
    this.result.value = new ResultScreen(this.attempt.peek(), this.stage, this.needs.notices);
    return this.result.value;
  }

  private isControl(action: KeyAction | null | undefined): action is Control {
    return !!action && action in this.attempt.peek().plan.setup.info.controls;
  }
}
