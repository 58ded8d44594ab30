import type { JSX } from 'preact';
import type { ScoredRun } from '../../records/challenge/leaderboard';
import { leaderboardRows, type Opponent } from '../../records/challenge/standing';
import { describeScore } from '../../records/challenge/wording';
import { describeAssists } from '../../records/describe-result';
import type { ModeInfo } from '../../runs/setup/mode';
import './challenge.css';

interface LeaderboardProps {
  readonly info: ModeInfo;
  readonly others: readonly Opponent[];
  /** The names of computer rivals who have no result yet. They keep their rows, so that nothing moves later. */
  readonly awaited?: readonly string[];
  readonly own: ScoredRun | undefined;
  readonly ownName: string;
}

const COMPUTER = <span class="muted">(computer)</span>;

/** Everyone's best, with the player's own among them once there is one. */
export function LeaderboardView({ info, others, awaited = [], own, ownName }: LeaderboardProps): JSX.Element {
  const ownRow: Opponent | undefined = own && { ...own, name: ownName };
  const rows = leaderboardRows(info, others, ownRow);
  return (
    <ol class={rows.length > 4 ? 'standings long' : 'standings'} aria-label="Standings">
      {awaited.map((name) => (
        <li key={name}>
          <span />
          <span class="player">
            <bdi translate={false}>{name}</bdi>
            {COMPUTER}
          </span>
          <span class="muted">...</span>
        </li>
      ))}
      {rows.map(({ run, rank }, index) => (
        <li key={index} class={run === ownRow ? 'own' : undefined}>
          <span class="muted">{awaited.length === 0 && rank}</span>
          <span class="player">
            <bdi translate={false}>{run.name}</bdi>
            {run === ownRow && <span>{ownName ? '(you)' : 'You'}</span>}
            {run.computer && COMPUTER}
          </span>
          <span>{describeScore(info, run)}</span>
          {describeAssists(run) && <small class="muted">{describeAssists(run)}</small>}
        </li>
      ))}
    </ol>
  );
}
