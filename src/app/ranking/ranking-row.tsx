import type { JSX } from 'preact';
import { describeResult } from '../../records/describe-result';
import { medalOf } from '../../records/medals';
import { earnsRank } from '../../records/ranking';
import type { StoredRun } from '../../records/stored-run';
import type { Mode } from '../../runs/setup/mode';
import type { Choices } from '../../ui/button';
import { MedalBadge } from '../../ui/medal-badge';
import { ActionMenu } from '../../ui/popup';

const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short', year: 'numeric' });

interface RowProps {
  readonly run: StoredRun;
  readonly mode: Mode;
  /** Its position in the whole list, from 1. */
  readonly position: number;
  readonly choices: Choices;
}

export function RankingRow({ run, mode, position, choices }: RowProps): JSX.Element {
  const hasRank = earnsRank(mode.info, run);
  const result = describeResult(mode.info, run);
  const medal = medalOf(mode, run);
  const notes = [DATE_FORMAT.format(run.date), run.origin === 'daily' && 'daily', !run.result.outcome && 'unfinished'];
  return (
    <li>
      <span class="rank">{hasRank ? position : ''}</span>
      <span>
        {result} {medal && <MedalBadge medal={medal} />}
      </span>
      <span class="about">
        <bdi>{run.name}</bdi>
        <span class="muted">{notes.filter(Boolean).join(' · ')}</span>
      </span>
      <ActionMenu label="Actions" name={`Actions, ${hasRank ? `rank ${position}` : result}`} choices={choices} />
    </li>
  );
}
