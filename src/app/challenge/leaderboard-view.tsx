import type { JSX } from 'preact';
import { compareRuns, rankAmong, type ScoredRun } from '../../records/challenge/leaderboard';
import type { Opponent } from '../../records/challenge/standing';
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
  const rows = [...others, ...(ownRow ? [ownRow] : [])].sort((a, b) => compareRuns(info, a, b));
  return (
    <ol class={rows.length > 4 ? 'standings long' : 'standings'} aria-label="Standings">
      {rows.map((row, index) => (
        <li key={index} class={row === ownRow ? 'own' : undefined}>
          <span class="muted">{rankAmong(info, row, rows)}</span>
          <span class="player">
            <bdi translate={false}>{row.name}</bdi>
            {row === ownRow && <span>{ownName ? '(you)' : 'You'}</span>}
          </span>
          <span>{describeScore(info, row)}</span>
          {describeAssists(row) && <small class="muted">{describeAssists(row)}</small>}
        </li>
      ))}
    </ol>
  );
}
