import type { Speaker } from '../platform/speaker';
import type { StoredRun } from '../records/stored-run';
import type { RunDriver } from '../runs/run-driver';
import type { GameLook } from '../scenes/draw/game-look';
import type { Stage } from '../scenes/stage/stage';
import type { GameInfo } from './catalog/game-info';
import { inspectRun } from './inspect';

type Hooks = Pick<Parameters<Stage['play']>[0], 'onFrame' | 'keepClear' | 'keepAwake'>;

/** The canvas and the speaker, set up for one game until `signal` is aborted. */
export class GameStage {
  private record: number | null = null;

  constructor(
    readonly canvas: Stage,
    readonly speaker: Speaker,
    readonly game: GameInfo,
    private readonly look: GameLook,
    signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => canvas.clear());
  }

  /** Puts a run on the canvas in place of the last, which is disposed of. */
  show<Driver extends RunDriver>(createDriver: () => Driver, hooks: Hooks = {}): Driver {
    return this.canvas.play({ game: this.game, look: this.look, createDriver, record: () => this.record, ...hooks });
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
