import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { planOn, type Race, type RaceRival, type RunPlan } from '../../page/play/plans';
import { describeRival } from '../../page/play/wording';
import type { Needs } from '../../page/services';
import type { OwnRun } from '../../page/sharing/own-runs';
import { runInSlices } from '../../platform/slices';
import { replayOf } from '../../records/challenge/entry';
import { type Challenge, compareRuns, type ScoredRun } from '../../records/challenge/leaderboard';
import { distinctNames } from '../../records/challenge/player';
import { finalStanding, isLeading, liveStanding } from '../../records/challenge/standing';
import { describeScore, isolated } from '../../records/challenge/wording';
import { scoredRunOf } from '../../records/daily/progress';
import type { StoredRun } from '../../records/stored-run';
import { encodeReplayJob } from '../../runs/codes/replay-code';
import type { Recording } from '../../runs/run';
import type { RunDriver } from '../../runs/run-driver';
import type { Choices } from '../../ui/button';
import { LeaderboardView } from './leaderboard-view';
import { showGhosts } from './show-ghosts';

export type RaceNeeds = Needs<'settings' | 'notices' | 'navigation' | 'sharing'>;

/** A challenge as it is played. Its ghosts stay the same from try to try, while the player's own best moves up. */
export class ChallengeRace implements Race {
  readonly plan: RunPlan;
  private readonly rivals: readonly RaceRival[];
  /** A link that comes back has the player's own run in it. That one flies too, but takes no rank from them. */
  private readonly others: readonly RaceRival[];
  private readonly ownEntry: RaceRival | undefined;
  private readonly ownBest: Signal<OwnRun | undefined>;

  constructor(
    private readonly challenge: Challenge,
    ownBest: StoredRun | undefined,
    private readonly needs: RaceNeeds,
    /** Raced as well, but never passed on in a link. */
    guests: readonly RaceRival[] = [],
  ) {
    const { setup, entries } = challenge;
    const { playerId } = needs.settings.current.peek();
    const names = distinctNames(entries.map(({ player }) => player));
    const entered = entries.map((entry, index) => ({
      ...entry,
      name: names[index],
      recording: replayOf(setup, entry),
    }));
    const isNew = ({ recording }: RaceRival): boolean =>
      !entered.some((rival) => rival.recording.inputs.join() === recording.inputs.join());
    this.rivals = [...entered, ...guests.filter(isNew)].sort((a, b) => compareRuns(setup.info, a, b));
    this.ownEntry = entered.find(({ player }) => playerId !== 0 && player.id === playerId);
    this.others = this.rivals.filter((rival) => rival !== this.ownEntry);
    this.ownBest = signal(ownBest && { run: ownBest });
    this.plan = { ...planOn(setup), rivals: this.rivals, race: this };
  }

  intro(): JSX.Element {
    const { info } = this.challenge.setup;
    const [leader = this.rivals[0]] = this.others;
    const own = this.ownScoredRun();
    const leads = own && this.others.length > 0 && isLeading(info, own, this.others);
    const dare = `${describeRival(info, { ...leader, name: isolated(leader.name) }, 0)}. Beat it.`;
    return (
      <>
        <p class="dare">{leads ? `You lead with ${describeScore(info, own)}.` : dare}</p>
        {this.leaderboard()}
      </>
    );
  }

  leaderboard(): JSX.Element {
    const { info } = this.challenge.setup;
    const { name } = this.needs.settings.current.value;
    return <LeaderboardView info={info} others={this.others} own={this.ownScoredRun()} ownName={name} />;
  }

  choices(): Choices {
    const { notices } = this.needs;
    const hasPlayed = this.ownScoredRun() !== undefined;
    return [
      { label: 'Watch', onPress: () => notices.guard(() => this.watch()) },
      hasPlayed && { label: 'Share', command: 'share', onPress: () => this.share(false) },
      hasPlayed && { label: 'Copy link', command: 'copy', onPress: () => this.share(true) },
    ];
  }

  follow(driver: RunDriver, assists: Omit<ScoredRun, 'result'>): string | null {
    const { info } = this.challenge.setup;
    const { status, next } = liveStanding(info, { ...assists, result: driver.run.result() }, this.others);
    showGhosts(driver, this.needs.settings.current.peek().ghosts, next);
    return this.others.length > 0 ? status : null;
  }

  enter(run: StoredRun, recording: Recording): void {
    const best = this.ownBest.peek()?.run;
    const { info } = this.challenge.setup;
    if (!best || compareRuns(info, scoredRunOf(run), scoredRunOf(best)) < 0) this.ownBest.value = { run, recording };
  }

  verdict(run: StoredRun): ReturnType<Race['verdict']> {
    if (this.others.length === 0) return null;
    return finalStanding(this.challenge.setup.info, scoredRunOf(run), this.others, this.ownScoredRun());
  }

  share(isLinkOnly: boolean): void {
    const { setup, entries } = this.challenge;
    this.needs.sharing.shareBest(setup, { entries, played: this.ownBest.peek(), isLinkOnly });
  }

  private ownScoredRun(): ScoredRun | undefined {
    const best = this.ownBest.value?.run;
    const runs = [best && scoredRunOf(best), this.ownEntry].filter((run) => run !== undefined);
    return runs.sort((a, b) => compareRuns(this.challenge.setup.info, a, b))[0];
  }

  /** The leader's replay, with the others as its ghosts. */
  private async watch(): Promise<void> {
    const { notices, navigation } = this.needs;
    const [{ name, recording, speed, practice, result }, ...rivals] = this.rivals;
    const replay = { ...recording, speed, practice };
    const { code } = await notices.withProgress(
      'Preparing the replay',
      (monitor) => runInSlices(encodeReplayJob(replay), monitor),
      navigation.untilLeft,
    );
    navigation.go({ kind: 'replay', code }, { run: { code, replay, result, challenge: { name, rivals } } });
  }
}
