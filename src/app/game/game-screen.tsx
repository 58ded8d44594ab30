import type { ComponentChild } from 'preact';
import type { GameEvent } from '../../components/events';
import { type Control, type GameId, modeInfo, titleOf } from '../../games/catalog';
import type { KeyAction } from '../../records/keys';
import type { Board } from '../../records/ranking';
import { InputLatch } from '../../runs/input-latch';
import { Session } from '../../runs/session';
import { PauseCard, PlayingView } from '../../ui/play-views';
import { ReadyCard } from '../../ui/ready-card';
import { TouchPad } from '../../ui/touch-pad';
import { MENU } from '../address';
import type { Arcade } from '../arcade';
import { inspectShow } from '../inspect';
import type { Screen } from '../screen';
import { Aftermath } from './aftermath';
import { Attempt } from './attempt';
import { levelChoices } from './choices';
import type { Level, Levels } from './levels';
import { describeLevel, raceStanding, readyFacts } from './wording';

export interface Start {
  /** Skips the ready screen, as if the action key had been pressed on it. */
  readonly atOnce?: boolean;
  /** Inputs to play first, for a rewind. */
  readonly opening?: Uint8Array;
}

/** A game from its ready screen to its result, and round again. */
export class GameScreen implements Screen {
  private readonly latch = new InputLatch();
  private session!: Session;
  private attempt!: Attempt;
  private aftermath: Aftermath | null = null;
  /** What the page last showed of the run, so that it is redrawn only on a change. */
  private shown = '';

  constructor(
    private readonly arcade: Arcade,
    private readonly levels: Levels,
  ) {
    this.begin(levels());
    arcade.shell.attempt(() => this.attempt.checkCourse());
  }

  get phase(): Screen['phase'] {
    return this.aftermath?.phase ?? this.session.phase;
  }

  get game(): GameId {
    return this.attempt.board.game;
  }

  get board(): Board {
    return this.attempt.board;
  }

  get isDeaf(): boolean {
    return this.aftermath?.isDeaf ?? false;
  }

  press(action: KeyAction, source: string): boolean {
    if (this.aftermath) return this.aftermath.press(action);
    const { session } = this;
    const isHalted = session.phase === 'ready' || session.phase === 'paused';
    if (this.isControl(action)) {
      if (session.phase === 'paused' || (session.phase === 'ready' && action === 'magic')) return false;
      this.start();
      this.latch.press(source, action);
    } else if (action === 'pause') {
      if (session.phase === 'ready') return false;
      if (session.phase === 'paused') this.resume();
      else this.pause();
    } else if (action === 'restart') {
      this.begin(this.levels());
    } else if (action === 'menu' && isHalted) {
      this.arcade.shell.host.go(MENU);
    } else if (action === 'step') {
      session.stepWhilePaused();
    } else {
      return false;
    }
    return true;
  }

  noteHeld(action: KeyAction, source: string): void {
    const isHalted = this.session.phase === 'paused' || this.session.phase === 'over';
    if (isHalted && (action === 'left' || action === 'right')) this.latch.press(source, action);
  }

  release(source: string): void {
    this.latch.release(source);
  }

  interrupt(): void {
    this.latch.releaseAll();
    this.aftermath?.interrupt();
    this.pause();
  }

  /** A run keeps the speed that it started with; one that hasn't started takes the new one. */
  settingsChanged(): void {
    if (this.phase === 'ready' && this.board.speed !== this.arcade.shell.settings.speed) this.begin(this.attempt.level);
  }

  inspect(): object {
    return inspectShow(this.aftermath?.viewer ?? this.session, this.recordScore());
  }

  view(): ComponentChild {
    if (this.aftermath) return this.aftermath.view();
    const { session, attempt } = this;
    const { shell } = this.arcade;
    const { level, board } = attempt;
    const { controls, lesson } = modeInfo(board);
    const { columns, rows } = session.run.world.rules.board;
    return (
      <>
        {shell.device === 'touch' && session.phase !== 'paused' && (
          <TouchPad
            controls={controls}
            onPress={(control, finger) => this.press(control, finger)}
            onRelease={(finger) => this.release(finger)}
          />
        )}
        {session.phase === 'ready' ? (
          <ReadyCard
            title={titleOf(board)}
            subtitle={describeLevel(level, board.speed)}
            story={level.opening}
            lesson={level.lesson ? [level.lesson, ...lesson] : lesson}
            controls={controls}
            facts={readyFacts(attempt)}
            impassableWall={attempt.impassableWall}
            wantsLandscape={columns > 2 * rows}
            keysFor={shell.keysFor}
            onStart={() => (shell.device === 'touch' ? this.startWithAction() : this.start())}
            choices={levelChoices(shell, level)}
          />
        ) : session.phase === 'paused' ? (
          <PauseCard
            keysFor={shell.keysFor}
            onResume={() => this.resume()}
            onRestart={() => this.begin(this.levels())}
            onSettings={() => shell.host.openPanel('settings')}
            onMenu={() => shell.host.go(MENU)}
          />
        ) : (
          <PlayingView
            title={titleOf(board)}
            count={session.count}
            status={[level.origin === 'practice' && 'Practice', raceStanding(session)].filter(Boolean).join(' · ')}
            onPause={() => this.pause()}
          />
        )}
      </>
    );
  }

  private begin(level: Level, { atOnce = false, opening }: Start = {}): void {
    const { shell, stage } = this.arcade;
    const speed = opening ? this.board.speed : shell.settings.speed;
    const { impassableWall = null } = this.attempt ?? {};
    const plan = { setup: level.setup, speed, rival: level.rival?.recording, opening };
    this.aftermath = null;
    this.attempt = new Attempt(this.arcade, level, speed, () => shell.host.refresh());
    this.attempt.impassableWall = impassableWall;
    this.session = stage.play(level.setup.game, () => new Session(plan, this.latch), {
      record: () => this.recordScore(),
      onFrame: (events, elapsedMs) => this.onFrame(events, elapsedMs),
    });
    if (atOnce) this.startWithAction();
    shell.announce('');
  }

  private start(): void {
    if (this.session.phase !== 'ready' || !this.arcade.stage.canDraw) return;
    this.arcade.hasPlayed = true;
    this.session.start();
    this.arcade.shell.speaker.play('start');
    this.arcade.shell.show(null);
  }

  /** In Flappy Block, that is the first jump. */
  private startWithAction(): void {
    this.start();
    this.latch.press('start', 'action');
  }

  private pause(): void {
    const { phase } = this.session;
    this.session.pause();
    if (this.session.phase === phase) return;
    this.arcade.shell.speaker.play('pause');
    this.arcade.shell.announce('Paused');
  }

  private resume(): void {
    if (!this.arcade.stage.canDraw) {
      this.arcade.shell.tell('The picture is lost for the moment. Resume when it is back.');
      return;
    }
    this.session.resume();
    this.arcade.shell.announce('Resuming');
  }

  private onFrame(events: readonly GameEvent[], elapsedMs: number): void {
    const { session, attempt, arcade } = this;
    const { speaker, host } = arcade.shell;
    for (const { type, amount } of events) speaker.play(type, amount);
    this.aftermath?.onFrame(elapsedMs);
    if (session.phase === 'over' && !this.aftermath) {
      this.aftermath = new Aftermath(arcade, attempt, session.run, this.levels, (level, start) =>
        this.begin(level, start),
      );
    }
    const shown = `${session.phase} ${session.count} ${raceStanding(session)}`;
    if (shown === this.shown) return;
    this.shown = shown;
    if (session.phase === 'countdown') speaker.play('count');
    host.refresh();
  }

  private isControl(action: KeyAction): action is Control {
    return action in modeInfo(this.board).controls;
  }

  private recordScore(): number | null {
    return this.attempt.record?.result.score ?? null;
  }
}
