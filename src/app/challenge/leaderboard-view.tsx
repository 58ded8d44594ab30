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
  readonly own: ScoredRun | undefined;
  readonly ownName: string;
}

/** Everyone's best, with the player's own among them once there is one. */
export function LeaderboardView({ info, others, own, ownName }: LeaderboardProps): JSX.Element {
  const ownRow = own && { ...own, name: ownName };
  const rows = leaderboardRows(info, others, ownRow);
  return (
    <ol class={rows.length > 4 ? 'standings long' : 'standings'} aria-label="Standings">
      {rows.map(({ run, rank }, index) => (
        <li key={index} class={run === ownRow ? 'own' : undefined}>
          <span class="muted">{rank}</span>
          <span class="player">
            <bdi translate={false}>{run.name}</bdi>
            {run === ownRow && <span>{ownName ? '(you)' : 'You'}</span>}
          </span>
          <span>{describeScore(info, run)}</span>
          {describeAssists(run) && <small class="muted">{describeAssists(run)}</small>}
        </li>
      ))}
    </ol>
  );
}
