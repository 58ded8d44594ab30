import type { JSX } from 'preact';
import { counted } from '../../core/format';
import { gameInfo, modeInfo } from '../../games/catalog';
import { medalFor } from '../../records/medals';
import { type Board, describeResult, overParTenths, PAGE_SIZE } from '../../records/ranking';
import { SPEEDS } from '../../records/settings';
import type { StoredRun } from '../../records/stored-run';
import { Button, Buttons, Options } from '../button';
import { MedalBadge } from '../medal-badge';
import { Panel } from './panel';
import { RunChart } from './run-chart';

const ROW_ACTIONS = ['Watch', 'Race', 'Copy link', 'Save file'] as const;
export type RowAction = (typeof ROW_ACTIONS)[number];

export interface RankingPage {
  /** Counted from 0. */
  readonly number: number;
  readonly runs: readonly StoredRun[];
  readonly hasNext: boolean;
  readonly unreadable: number;
}

interface RankingProps {
  readonly board: Board;
  /** The rooms or courses that this mode ranks apart. */
  readonly levels: readonly (readonly [Pick<Board, 'courseId' | 'room'>, string])[];
  readonly page: RankingPage | null;
  readonly total: number | null;
  readonly recent: readonly StoredRun[];
  onBoard(board: Board): void;
  onTurn(step: 1 | -1): void;
  onRow(action: RowAction, run: StoredRun): void;
  onExport(): void;
  onClose(): void;
}

export function RankingPanel({
  board,
  levels,
  page,
  total,
  recent,
  onBoard,
  onTurn,
  onRow,
  onExport,
  onClose,
}: RankingProps): JSX.Element {
  const { title, modes } = gameInfo(board.game);
  const level = levels.find(([{ courseId, room }]) => courseId === board.courseId && room === board.room)?.[0] ?? board;
  const pages = total === null ? '' : ` of ${Math.max(1, Math.ceil(total / PAGE_SIZE))} · ${counted(total, 'run')}`;
  return (
    <Panel title={`${title}: ranking`} onClose={onClose}>
      <div class="ranking-head">
        <div class="stack">
          <Options
            label="Mode"
            options={modes.map(({ id, title }) => [id, title])}
            chosen={board.mode}
            onChoose={(mode) =>
              onBoard({
                ...board,
                mode,
                courseId: null,
                room: modeInfo({ ...board, mode }).levels === 'rooms' ? 1 : null,
              })
            }
          />
          <Options
            label="Game speed"
            options={SPEEDS.map((speed) => [speed, `${speed}%`])}
            chosen={board.speed}
            onChoose={(speed) => onBoard({ ...board, speed })}
          />
        </div>
        <RunChart runs={recent} />
      </div>
      {levels.length > 1 && (
        <Options
          label="Level"
          options={levels}
          chosen={level}
          onChoose={(chosen) => onBoard({ ...board, ...chosen })}
        />
      )}
      <ol class="listing ranking" aria-label="Runs, best first" aria-busy={page === null}>
        {page?.runs.map((run, index) => (
          <RankingRow key={index} run={run} place={page.number * PAGE_SIZE + index + 1} onRow={onRow} />
        ))}
      </ol>
      {page?.runs.length === 0 && (
        <p class="muted empty">No runs here yet. The first one you finish takes first place.</p>
      )}
      {page && page.unreadable > 0 && (
        <p class="danger">{counted(page.unreadable, 'stored run')} here couldn't be read, and stayed untouched.</p>
      )}
      {page && page.runs.length > 0 && (
        <div class="row spread">
          <p class="muted" aria-live="polite">
            Page {page.number + 1}
            {pages}
          </p>
          <Buttons
            choices={[
              ...(page.number > 0 || page.hasNext
                ? [
                    { label: 'Previous', onPress: () => onTurn(-1) },
                    { label: 'Next', onPress: () => onTurn(1) },
                  ]
                : []),
              { label: 'Export CSV', onPress: onExport },
            ]}
          />
        </div>
      )}
    </Panel>
  );
}

function RankingRow({
  run,
  place,
  onRow,
}: Pick<RankingProps, 'onRow'> & { readonly run: StoredRun; readonly place: number }): JSX.Element {
  const value = modeInfo(run).measure === 'par' ? overParTenths(run) : run.result.score;
  const medal = run.room || run.courseId ? null : medalFor(run, value);
  const origin = run.room || run.courseId ? '' : ` · ${run.origin === 'daily' ? 'daily' : `${run.origin} seed`}`;
  return (
    <li>
      <span class="place">{place}</span>
      <span>
        {describeResult(run)} {medal && <MedalBadge medal={medal} />}
      </span>
      <bdi>{run.name}</bdi>
      <span class="muted">
        {new Date(run.date).toLocaleDateString(undefined, { day: 'numeric', month: 'short', year: 'numeric' })}
        {origin}
      </span>
      <div class="row">
        {ROW_ACTIONS.map((action) => (
          <Button key={action} label={action} name={`${action}, rank ${place}`} onPress={() => onRow(action, run)} />
        ))}
      </div>
    </li>
  );
}
