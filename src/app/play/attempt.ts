import { signal } from '@preact/signals';
import type { RunPlan, Standings } from '../../page/play/plans';
import type { Needs } from '../../page/services';
import type { StarsByLevel } from '../../records/chapter-stars';
import { describeResult } from '../../records/describe-result';
import { isNewRecord, type RankingId, rankingOf } from '../../records/ranking';
import { type Origin, type StoredRun, storedRunOf } from '../../records/stored-run';
import type { Recording, Run } from '../../runs/run';
import { Timeline } from '../../runs/timeline';
import { parOf } from './par';

export type AttemptNeeds = Needs<'catalog' | 'settings' | 'notices' | 'store'>;

export interface Bests {
  readonly record: StoredRun | null;
  readonly onLevel: StoredRun | null;
}

/** The bookkeeping of one run: what stood before it, what it came to, and its row in the store. It outlives its screen. */
export class Attempt {
  readonly ranking: RankingId;
  readonly timeline: Timeline;
  /** The plan's, each with a timeline that a rewind hands on. */
  readonly rivals: RunPlan['rivals'];
  /** The plan's race, or the one against the computer, which may come after the run has begun. */
  readonly standings = signal<Standings | undefined>(undefined);
  readonly origin = signal<Origin>('fresh');
  /** 0 until the pilot has said. */
  readonly par = signal(0);
  /** Null until the store has said. So is `stars`, and neither counts the run itself. */
  readonly bests = signal<Bests | null>(null);
  readonly stars = signal<StarsByLevel | null>(null);
  /** Where there is no record yet, the one under the latest earlier rules, so that it doesn't look lost. */
  readonly earlierRecord = signal<StoredRun | null>(null);
  readonly finished = signal<{ readonly run: StoredRun; readonly recording: Recording } | null>(null);
  readonly rank = signal<number | null>(null);
  /** Whether storage has refused the run. */
  readonly isUnsaved = signal(false);
  /** Set once part of the run is stored, so that the rest replaces it. */
  private storedId: string | undefined;

  constructor(
    readonly plan: RunPlan,
    speed: number,
    private readonly needs: AttemptNeeds,
  ) {
    this.ranking = rankingOf(plan.setup, speed);
    this.timeline = plan.rewind?.timeline ?? new Timeline();
    this.rivals = plan.rivals?.map((rival) => ({ timeline: new Timeline(), ...rival }));
    this.standings.value = plan.race;
    this.origin.value = plan.origin;
    this.readStore();
    needs.notices.guard(() => this.learnPar());
  }

  async readStore(): Promise<void> {
    const { store, notices } = this.needs;
    const { setup } = this.plan;
    const bests = this.readBests();
    if (setup.info.measure === 'stars') this.stars.value = await notices.fromStorage(store.stars(setup), new Map());
    await bests;
    if (!this.bests.peek()?.record) await this.readEarlierRecord();
  }

  /** Stores a run that is under way, unless it is known not to be the best of its ranking. It can't wait to find out. */
  keepIfBest(run: Run): void {
    const soFar = this.storedRunOf(run);
    if (this.isBest(soFar)) this.save(soFar);
  }

  /** Keeps a run that is left if it is the best of its ranking, and says so. */
  async leave(run: Run): Promise<void> {
    const soFar = this.storedRunOf(run);
    if (this.isBest(soFar) && !this.bests.peek()) await this.readBests();
    if (!this.isBest(soFar)) return;
    await this.save(soFar);
    if (this.isUnsaved.peek()) return;
    this.needs.notices.tell(`The run that you left is kept as your record: ${describeResult(run.setup.info, soFar)}`);
  }

  /** What was honestly played up to here stays stored as it is. */
  becomePractice(run: Run): void {
    this.keepIfBest(run);
    if (this.origin.peek() !== 'practice') this.storedId = undefined;
    this.origin.value = 'practice';
  }

  /** The run is journalled before this returns its promise, which settles once the result has all its facts. */
  async finish(run: Run): Promise<void> {
    const { store, notices } = this.needs;
    const stored = this.storedRunOf(run);
    const saving = this.save(stored);
    const recording = run.recording();
    this.finished.value = { run: stored, recording };
    this.plan.race?.enter(stored, recording);
    // Another tab may have done better since this run began.
    await Promise.all([saving, this.readBests()]);
    // Counting takes a while in a long ranking, so nothing waits for it.
    notices.fromStorage(store.rankOf(stored), null).then((rank) => (this.rank.value = rank));
  }

  private isBest(soFar: StoredRun): boolean {
    return !this.finished.peek() && isNewRecord(this.plan.setup.info, soFar, this.bests.peek()?.record ?? null);
  }

  private storedRunOf(run: Run): StoredRun {
    const { name } = this.needs.settings.current.peek();
    const { speed } = this.ranking;
    const [par, origin] = [this.par.peek(), this.origin.peek()];
    return storedRunOf(run, { speed, par, origin, name, date: Date.now(), id: this.storedId });
  }

  private async save(run: StoredRun): Promise<void> {
    const { store, notices } = this.needs;
    this.storedId = run.id;
    const saving = store.save(run, this.plan.setup.level).then(() => true);
    this.isUnsaved.value = !(await notices.fromStorage(saving, false));
  }

  private async readBests(): Promise<void> {
    const { store, notices } = this.needs;
    const { ranking, storedId } = this;
    const reading = Promise.all([
      store.record(ranking, storedId),
      store.bestOnLevel(ranking, this.plan.setup.level, storedId),
    ]);
    const [record, onLevel] = await notices.fromStorage(reading, [null, null]);
    this.bests.value = { record, onLevel };
  }

  private async readEarlierRecord(): Promise<void> {
    const { store, notices } = this.needs;
    for (let rules = this.ranking.rules - 1; rules > 0 && !this.earlierRecord.peek(); rules--) {
      this.earlierRecord.value = await notices.fromStorage(store.record({ ...this.ranking, rules }), null);
    }
  }

  /** A run that ends first is stored without par, and gets it here. */
  private async learnPar(): Promise<void> {
    const par = await parOf(this.needs.catalog, this.plan.setup);
    const finished = this.finished.peek();
    this.par.value = par;
    if (!finished || par === 0) return;
    this.finished.value = { ...finished, run: { ...finished.run, par } };
    await this.save({ ...finished.run, par });
  }
}
