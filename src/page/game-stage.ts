import { signal } from '@preact/signals';
import type { Speaker } from '../platform/speaker';
import type { StoredRun } from '../records/stored-run';
import type { RunDriver } from '../runs/run-driver';
import type { GameLook } from '../scenes/draw/game-look';
import type { Stage } from '../scenes/stage/stage';
import type { GameInfo } from './catalog/game-info';
import { inspectRun } from './inspect';

type Hooks = Omit<Parameters<Stage['play']>[0], 'game' | 'look' | 'createDriver' | 'record'>;

/** The canvas and the speaker, set up for one game for as long as a visit lasts. */
export class GameStage {
  /** Whether the screen's own run has been set aside. */
  readonly isLent = signal(false);
  private record: number | null = null;

  constructor(
    readonly canvas: Stage,
    readonly speaker: Speaker,
    readonly game: GameInfo,
    private readonly look: GameLook,
    until: AbortSignal,
  ) {
    until.addEventListener('abort', () => canvas.clear());
  }

  /** Puts a run on the canvas in place of the last, which is disposed of. */
  show<Driver extends RunDriver>(createDriver: () => Driver, hooks: Hooks = {}): Driver {
    return this.canvas.play({ game: this.game, look: this.look, createDriver, record: () => this.record, ...hooks });
  }

  /** Lets another run be shown for a while. Gives a function that puts this one back as it was. */
  lend(): () => void {
    const putBack = this.canvas.setAside();
    this.isLent.value = true;
    return () => {
      putBack();
      this.isLent.value = false;
    };
  }

  /** The score to beat, for the score line, which is blank until this is called. */
  setRecord(record: StoredRun | null): void {
    this.record = record?.result.score ?? 0;
    this.canvas.wake();
  }

  inspect(): object {
    return this.canvas.driver ? inspectRun(this.canvas.driver, this.record) : {};
  }
}
