import { batch, computed, signal } from '@preact/signals';
import type { GameStage } from '../../../../page/game-stage';
import type { InputTarget, Press } from '../../../../page/screen';
import type { SettingsStore } from '../../../../platform/settings-store';
import { InputLatch } from '../../../../runs/input/input-latch';
import type { Course } from '../../courses/course';
import type { Path } from '../../editor/geometry';
import { emptyHall, LONGEST_SKETCH_TICKS } from '../../editor/sketch';
import { startAtWall } from '../../editor/start-at-wall';
import { Trial, type TrialPlan } from '../../editor/trial';
import { type Played, winOf } from '../courses/win';
import type { Board } from './board';
import type { Editor } from './editor';

/** Long enough to find Bailey and put a finger on the key. */
const TRY_WAIT_MS = 900;
const FINISHED = 'You have finished it.';

interface Running {
  readonly trial: Trial;
  readonly isSketch: boolean;
  onEnd(): void;
}

/** Plays runs from the editor, and brings the course back afterwards. Only a win from the first wall counts. */
export class Trials implements InputTarget {
  readonly running = signal<Running | null>(null);
  readonly secondsLeft = signal<number | null>(null);
  /** How the last try of these very walls went, in a sentence. */
  readonly outcome = computed(() => {
    const [last, { draft, walls, setup }] = [this.last.value, this.editor];
    if (last?.walls === walls.value) return last.outcome;
    const { win } = draft.value;
    return win?.level.id === setup.value.level.id ? FINISHED : '';
  });
  private readonly last = signal<{ readonly walls: Course['walls']; readonly outcome: string } | null>(null);
  private readonly latch = new InputLatch();

  constructor(
    private readonly editor: Editor,
    private readonly board: Board,
    private readonly stage: GameStage,
    private readonly settings: SettingsStore,
  ) {}

  /** Plays from the selected wall. */
  try(): void {
    const { editor } = this;
    const index = editor.selected.peek();
    this.start(
      { ...startAtWall(editor.setup.peek(), index), waitMs: TRY_WAIT_MS },
      false,
      ({ run, path, crash, hasStarted }) => {
        if (hasStarted) editor.trail.value = { path, crash };
        const hasWon = run.world.outcome === 'won';
        if (hasWon && index === 0) editor.noteWin(winOf(run.recording(), this.playedNow()));
        const won = index === 0 ? FINISHED : `You finished from wall ${index + 1}.`;
        const outcome = hasWon ? won : `You didn't pass wall ${run.world.score + 1}.`;
        this.last.value = run.isOver ? { walls: editor.walls.peek(), outcome } : null;
      },
    );
  }

  /** Flies the empty hall, and hands over the inputs and the path. */
  fly(onFlown: (inputs: Uint8Array, path: Path, played: Played) => void): void {
    const plan = { setup: emptyHall(this.editor.mode), scroll: 0, waitMs: Infinity, lastTick: LONGEST_SKETCH_TICKS };
    this.start(plan, true, ({ run, path }) => onFlown(run.recording().inputs, path, this.playedNow()));
  }

  stop(): void {
    const running = this.running.peek();
    if (!running) return;
    batch(() => {
      running.onEnd();
      this.running.value = null;
    });
    this.board.show();
  }

  press({ source, action, confirms }: Press): boolean {
    if (!this.running.peek()) return false;
    if (action === 'action' || (action === 'magic' && !this.running.peek()?.isSketch)) this.latch.press(source, action);
    else if (confirms && source !== 'Space') this.stop();
    else return false;
    return true;
  }

  release(source: string): void {
    this.latch.release(source);
  }

  /** A trial has no pause: it ends, and what was flown is kept. */
  interrupt(): void {
    this.stop();
  }

  private start(plan: Omit<TrialPlan, 'speed'>, isSketch: boolean, onEnd: (trial: Trial) => void): void {
    const { stage } = this;
    if (this.running.peek() || !stage.canvas.canDraw) return;
    this.latch.releaseAll();
    const trial: Trial = stage.show(
      () => new Trial({ ...plan, speed: this.settings.current.peek().speed }, this.latch),
      {
        keepAwake: () => trial.hasStarted || !isSketch,
        onFrame: (events) => {
          stage.speaker.follow(trial.run.world, events);
          this.secondsLeft.value = trial.secondsLeft;
          if (trial.isDone) this.stop();
        },
      },
    );
    batch(() => {
      this.secondsLeft.value = null;
      this.running.value = { trial, isSketch, onEnd: () => onEnd(trial) };
    });
  }

  private playedNow(): Played {
    const { speed, name } = this.settings.current.peek();
    return { speed, name, date: Date.now() };
  }
}
