import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { counted } from '../../core/format';
import type { Needs } from '../../page/services';
import { useStored } from '../../page/use-stored';
import { PAGE_SIZE, type RankingQuery } from '../../records/ranking';
import type { StoredRun } from '../../records/stored-run';
import { Button } from '../../ui/button';
import { Panel } from '../../ui/panel';
import { exportCsv } from './export-csv';
import { Pager } from './pager';
import { RankingRow } from './ranking-row';
import { RankingTabs } from './ranking-tabs';
import { type RankingState, type RankingView, readRanking } from './read-ranking';
import { RunChart } from './run-chart';
import './ranking.css';

interface RankingProps extends Needs<'catalog' | 'store' | 'notices' | 'navigation' | 'sharing' | 'visit'> {
  /** The one to open on. */
  readonly ranking: RankingQuery;
}

export function RankingPanel(props: RankingProps): JSX.Element {
  const { ranking, catalog, store, notices, navigation, sharing, visit } = props;
  const state = visit.remember<RankingState>('ranking', { opened: ranking, ranking, pageEnds: [] });
  const goTo = (ranking: RankingQuery, pageEnds: readonly StoredRun[] = []): void => {
    state.value = { ...state.value, ranking, pageEnds };
    navigation.keep({ ranking });
  };
  const answer = useStored({ store, notices }, () => readRanking(store, notices, state.value), [state.value]);
  // The last page stays up while the next is read, so that nothing flickers and focus stays where it is.
  const lastAnswer = useRef<RankingView | undefined>(undefined);
  const view = answer ?? lastAnswer.current;
  lastAnswer.current = view;

  const { title, modes } = catalog.manifest(ranking.game);
  return (
    <Panel title={`${title}: ranking`} isWide onClose={() => navigation.closePanel()}>
      {view && (
        <div class="ranking-head">
          <RankingTabs view={view} modes={modes} onChoose={goTo} />
          <RunChart info={view.mode.info} runs={view.recent} />
        </div>
      )}
      <ol class="listing ranking" aria-label="Runs, best first" aria-busy={!answer}>
        {view?.page.runs.map((run, index) => (
          <RankingRow
            key={run.id}
            run={run}
            mode={view.mode}
            position={view.pageEnds.length * PAGE_SIZE + index + 1}
            choices={sharing.choicesFor(run)}
          />
        ))}
      </ol>
      {view?.mode.info.measure === 'par' && view.page.runs.length > 0 && (
        <p class="muted">Par is the computer's time on the same level.</p>
      )}
      {view && view.page.unreadable > 0 && (
        <p class="danger">{counted(view.page.unreadable, 'stored run')} here couldn't be read, and stayed untouched.</p>
      )}
      {view?.page.runs.length === 0 && <p class="muted empty">{describeEmpty(view)}</p>}
      {view && view.page.runs.length > 0 && (
        <RankingFoot {...{ view, store, notices }} onTurn={(pageEnds) => goTo(view.shown, pageEnds)} />
      )}
    </Panel>
  );
}

interface FootProps extends Pick<RankingProps, 'store' | 'notices'> {
  readonly view: RankingView;
  onTurn(pageEnds: readonly StoredRun[]): void;
}

function RankingFoot({ view, store, notices, onTurn }: FootProps): JSX.Element {
  const { shown, page, pageEnds } = view;
  const rankingParts = [shown.mode, shown.rules, shown.speed, shown.level?.kind, shown.level?.id];
  const total = useStored({ store, notices }, () => notices.fromStorage(store.count(shown), 0), rankingParts);
  const onPrevious = pageEnds.length > 0 ? () => onTurn(pageEnds.slice(0, -1)) : null;
  const onNext = page.hasMore ? () => onTurn([...pageEnds, ...page.runs.slice(-1)]) : null;
  return (
    <div class="row spread">
      <p class="muted" aria-live="polite">
        {`Page ${pageEnds.length + 1}${total ? ` of ${Math.ceil(total / PAGE_SIZE)} · ${counted(total, 'run')}` : ''}`}
      </p>
      <div class="row">
        {(onPrevious || onNext) && <Pager onPrevious={onPrevious} onNext={onNext} />}
        <Button label="Export CSV" onPress={() => notices.guard(() => exportCsv(store, notices, shown))} />
      </div>
    </div>
  );
}

function describeEmpty({ shown, versions }: RankingView): string {
  const hasEarlierRuns = shown.rules === versions[0] && versions.length > 1;
  return hasEarlierRuns
    ? 'No runs under the current rules yet. Your older runs are under Earlier rules.'
    : 'No runs here yet.';
}
