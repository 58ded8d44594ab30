import { Refusal } from '../../core/refusal';
import type { Notices } from '../../page/notices';
import type { RankingPage, RunStore } from '../../platform/storage/run-store';
import { distinctNames } from '../../records/challenge/player';
import type { RankingId, RankingQuery } from '../../records/ranking';
import type { LevelName, StoredRun } from '../../records/stored-run';
import { findLevelKind, type Mode, newestRules } from '../../runs/setup/mode';
import { levelLabel, type RankingChoices, rankingChoices } from './ranking-choices';

const CHARTED_RUNS = 20;
const NO_RUNS: RankingPage = { runs: [], hasMore: false, unreadable: 0 };

/** Where the player is in the panel. */
export interface RankingState {
  readonly opened: RankingQuery;
  readonly ranking: RankingQuery;
  /** The last run of each page before this one. */
  readonly pageEnds: readonly StoredRun[];
}

/** All that the panel shows, but for the total, which takes longer as a ranking grows. */
export interface RankingView extends RankingChoices {
  readonly mode: Mode;
  readonly levelTitles: readonly string[];
  readonly pageEnds: readonly StoredRun[];
  readonly page: RankingPage;
  readonly recent: readonly StoredRun[];
}

export async function readRanking(store: RunStore, notices: Notices, state: RankingState): Promise<RankingView> {
  const [mode, withRuns] = await Promise.all([
    store.modes.loadMode(state.ranking),
    notices.fromStorage(store.rankings(state.ranking), []),
  ]);
  const { level = firstLevel(mode, withRuns) } = state.ranking;
  const wanted = { ...state.ranking, level };
  const choices = rankingChoices(wanted, withRuns, newestRules(mode.info), state.opened);
  const [page, recent, levelTitles] = await Promise.all([
    notices.fromStorage(store.page(choices.shown, state.pageEnds.at(-1)), NO_RUNS),
    notices.fromStorage(store.recent(choices.shown, CHARTED_RUNS), []),
    titlesOf(choices.levels, mode, store, notices),
  ]);
  // The runs of a later page can be erased in another tab.
  if (page.runs.length === 0 && state.pageEnds.length > 0)
    return readRanking(store, notices, { ...state, pageEnds: [] });
  const shownMode = await store.modes.loadMode(wanted);
  return { ...choices, mode: shownMode, levelTitles, pageEnds: state.pageEnds, page, recent };
}

/** Of listed levels the first that has runs, or else the seeds if they have any, or else the first there is. */
function firstLevel({ rules, ruleset }: Mode, withRuns: readonly RankingId[]): LevelName | null {
  const { list = [] } = ruleset.levelKinds[0];
  const hasRuns = (level: LevelName | null): boolean =>
    withRuns.some((other) => other.rules === rules && other.level?.id === level?.id);
  return list.find(hasRuns) ?? (hasRuns(null) ? null : (list[0] ?? null));
}

/** A level that a player made goes by the name of the oldest draft that has it, and by its revision. */
async function titlesOf(
  levels: RankingChoices['levels'],
  mode: Mode,
  store: RunStore,
  notices: Notices,
): Promise<string[]> {
  const hasDrafts = levels.some((level) => level && findLevelKind(mode, level.kind)?.isPlayerMade);
  const stored = hasDrafts ? await notices.fromStorage(store.items.all('entries'), []) : [];
  const drafts = stored.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const titled = levels.map(async (level) => {
    const [levelId, kind] = [String(level?.id), level && findLevelKind(mode, level.kind)];
    const { id = '', draft, revisions = [] } = drafts.find((each) => each.revisions.includes(levelId)) ?? {};
    const latest = draft ? kind?.decode(draft) : null;
    const title = kind && latest ? kind.title(latest) : await titleOf(level, mode, store);
    const revision = revisions.length > 1 ? `, revision ${revisions.indexOf(levelId) + 1}` : '';
    return { id: id + levelId, name: title + revision };
  });
  return distinctNames(await Promise.all(titled));
}

async function titleOf(level: LevelName | null, mode: Mode, store: RunStore): Promise<string> {
  if (!level) return 'Endless';
  const kind = findLevelKind(mode, level.kind);
  if (!kind?.isPlayerMade) return levelLabel(level);
  try {
    return kind.title(kind.resolve(level.id, (await store.level(level))?.content));
  } catch (error) {
    if (error instanceof Refusal) return `A ${kind.name} that isn't stored`;
    throw error;
  }
}
