import { modeInfo } from '../../games/catalog';
import { askPilot } from '../../platform/ask-pilot';
import { type Board, beats, type Standing, setsRecord, starTotal } from '../../records/ranking';
import { type StoredRun, storedRunOf } from '../../records/stored-run';
import { type Recording, Run } from '../../runs/run';
import type { Arcade } from '../arcade';
import { boardOf, type Level } from './levels';

/** The bookkeeping of one run: what stood before it, what it came to, and its place in the store. */
export class Attempt {
  readonly board: Board;
  record: StoredRun | null = null;
  bestOnLevel: StoredRun | null = null;
  parTicks = 0;
  /** On a course, the first wall that the pilot can't pass. */
  impassableWall: number | null = null;
  /** Set when the run ends. */
  finished: { readonly stored: StoredRun; readonly recording: Recording } | null = null;
  place: number | null = null;
  totalStars = 0;
  rivalStanding: Standing | null = null;
  private readonly parKnown: Promise<void>;

  constructor(
    private readonly arcade: Arcade,
    readonly level: Level,
    speed: number,
    private readonly onChange: () => void,
  ) {
    this.board = boardOf(level.setup, speed);
    this.parKnown = this.learnPar().then(onChange);
    this.learnBests().then(onChange);
  }

  /** What this run is measured against: the record if it can set one, and otherwise the best on its level. */
  get bestBefore(): StoredRun | null {
    return this.level.origin === 'fresh' || this.level.setup.course ? this.record : this.bestOnLevel;
  }

  get isNewBest(): boolean {
    if (!this.finished || this.level.origin === 'practice') return false;
    return this.bestBefore === null || beats(this.finished.stored, this.bestBefore);
  }

  async checkCourse(): Promise<void> {
    const { setup } = this.level;
    if (!setup.course || setup.room) return;
    this.impassableWall = await askPilot('firstImpassableWall', setup);
    this.onChange();
  }

  /** The result can be shown at once. Says, once it is stored, whether it broke a standing record. */
  async finish(run: Run): Promise<boolean> {
    const { arcade, level, board } = this;
    const facts = { speed: board.speed, date: Date.now(), origin: level.origin, name: arcade.shell.settings.name };
    const recording = run.recording();
    const withPar = (): StoredRun => storedRunOf(run, { ...facts, par: this.parTicks });
    this.finished = { stored: withPar(), recording };
    if (level.rival) this.rivalStanding = { ...board, result: Run.replay(level.rival.recording).result(), par: 0 };
    await this.parKnown;
    const stored = withPar();
    this.finished = { stored, recording };
    // Another tab may have done better since this run began.
    await this.learnBests();
    await arcade.ask(async (store) => {
      await store.add(stored, board.courseId ? level.setup.course : undefined);
      arcade.shell.storageTrouble = null;
      if (board.room) this.totalStars = starTotal(await store.stars());
      if (level.origin !== 'practice') this.learnPlace(stored);
    }, undefined);
    return this.isNewBest && this.bestBefore !== null && (setsRecord(stored) || level.origin === 'daily');
  }

  /** Counting takes a while in a long ranking, so nothing waits for it. */
  private async learnPlace(stored: StoredRun): Promise<void> {
    this.place = await this.arcade.ask<number | null>((store) => store.placeOf(stored), null);
    this.onChange();
  }

  private async learnBests(): Promise<void> {
    const { arcade, board } = this;
    [this.record, this.bestOnLevel] = await arcade.ask(
      (store) => Promise.all([store.record(board), store.bestOnSeed(board, this.level.setup.seed)]),
      [null, null],
    );
  }

  private async learnPar(): Promise<void> {
    if (modeInfo(this.level.setup).measure !== 'par') return;
    // If the pilot can't be fetched the run is still kept, ranked by its plain time.
    const pilot = await import('../../pilot/par').catch(() => null);
    this.parTicks = pilot?.parTicks(this.level.setup) ?? 0;
  }
}
