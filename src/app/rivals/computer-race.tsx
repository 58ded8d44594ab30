import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { RaceRival, Standings } from '../../page/play/plans';
import type { Needs } from '../../page/services';
import { compareRuns, type ScoredRun } from '../../records/challenge/leaderboard';
import { finalStanding, liveStanding } from '../../records/challenge/standing';
import { isRanked } from '../../records/ranking';
import type { StoredRun } from '../../records/stored-run';
import type { Result } from '../../runs/run';
import type { RunDriver } from '../../runs/run-driver';
import { LeaderboardView } from '../challenge/leaderboard-view';
import { showGhosts } from '../challenge/show-ghosts';
import type { Attempt } from '../play/attempt';
import './rivals.css';

/** Best first, as a leaderboard has them. */
export const RIVAL_NAMES = ['Gold Bot', 'Silver Bot', 'Bronze Bot'];

/** One run against the computer's rivals. They are only shown and compared with, so nothing of them is stored or shared. */
export class ComputerRace implements Standings {
  constructor(
    private readonly attempt: Attempt,
    /** Best first. Empty until they have been worked out. */
    private readonly rivals: ReadonlySignal<readonly RaceRival[]>,
    private readonly needs: Needs<'settings'>,
  ) {}

  joinedRivals(): readonly RaceRival[] {
    return this.rivals.peek();
  }

  intro(): JSX.Element {
    return <div class="rivals">{this.leaderboard()}</div>;
  }

  leaderboard(): JSX.Element {
    const others = this.rivals.value;
    const { name } = this.needs.settings.current.value;
    const awaited = others.length === 0 ? RIVAL_NAMES : [];
    const { info } = this.attempt.plan.setup;
    return <LeaderboardView info={info} awaited={awaited} others={others} own={this.ownBest()} ownName={name} />;
  }

  follow(driver: RunDriver, { practice }: Pick<RaceRival, 'practice'>): string {
    const rivals = this.rivals.peek();
    if (rivals.length === 0) return '';
    if (driver.ghosts.length === 0) driver.addGhosts(rivals);
    const { status, next } = liveStanding(this.attempt.plan.setup.info, atTheirSpeed(driver.run.result()), rivals);
    showGhosts(driver, this.needs.settings.current.peek().ghosts, next);
    // They fly beside practice too, but it takes no place among them.
    return practice ? '' : status;
  }

  verdict(run: StoredRun): ReturnType<Standings['verdict']> {
    const rivals = this.rivals.value;
    if (rivals.length === 0 || !isRanked(run)) return null;
    const { info } = this.attempt.plan.setup;
    const scored = atTheirSpeed(run.result);
    // The table shows an earlier best, so the words are free to say whom this run passed.
    const { headline } = finalStanding(info, scored, rivals, this.ownBest());
    return { headline, comparison: finalStanding(info, scored, rivals).comparison };
  }

  /** On this level and at this speed. */
  private ownBest(): ScoredRun | undefined {
    const { bests, finished, plan } = this.attempt;
    return [bests.value?.onLevel, finished.value?.run]
      .flatMap((run) => (run && isRanked(run) ? atTheirSpeed(run.result) : []))
      .sort((a, b) => compareRuns(plan.setup.info, a, b))[0];
  }
}

/** A slowed game slows the rivals too. It would rank below every friend, but it can pass them, as it can earn medals. */
export function atTheirSpeed(result: Result): ScoredRun {
  return { result, speed: 100, practice: false };
}
