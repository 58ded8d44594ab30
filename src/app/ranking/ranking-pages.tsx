import type { ComponentChild, ComponentProps } from 'preact';
import { type Course, courseId } from '../../courses/course';
import { modeInfo, ROOM_COUNT } from '../../games/catalog';
import { saveFile } from '../../platform/files';
import type { Board } from '../../records/ranking';
import { rankingCsv } from '../../records/ranking-csv';
import type { StoredRun } from '../../records/stored-run';
import { type RankingPage, RankingPanel, type RowAction } from '../../ui/panels/ranking-panel';
import type { Arcade } from '../arcade';
import { copyLink, open, replayOf, saveReplay } from '../sharing';

const CHARTED_RUNS = 20;
const NO_RUNS = { runs: [], hasMore: false, unreadable: 0 };

/** The ranking panel's state: which board, and which page of it. */
export class RankingPages {
  private page: RankingPage | null = null;
  private total: number | null = null;
  private recent: readonly StoredRun[] = [];
  private courses: readonly Course[] = [];

  constructor(
    private readonly arcade: Arcade,
    private board: Board,
  ) {
    this.show(board);
  }

  view(): ComponentChild {
    const { shell, store } = this.arcade;
    const { board } = this;
    return (
      <RankingPanel
        board={board}
        levels={this.levels()}
        page={this.page}
        total={this.total}
        recent={this.recent}
        onBoard={(chosen) => this.show(chosen)}
        onTurn={(step) => this.turn(step)}
        onRow={(action, run) => shell.attempt(() => this.act(action, run))}
        onExport={() =>
          shell.attempt(async () =>
            saveFile(`${board.game}-${board.mode}-ranking.csv`, rankingCsv(await store.ranking(board))),
          )
        }
        onClose={() => shell.host.closePanel()}
      />
    );
  }

  /** The page comes first. Counting grows with the ranking, so nothing waits for it. */
  private async show(board: Board): Promise<void> {
    const { arcade } = this;
    this.board = board;
    this.page = this.total = null;
    const isShown = (): boolean => this.board === board;
    const [{ hasMore, ...page }, recent, courses] = await arcade.ask(
      (store) =>
        Promise.all([
          store.page(board),
          store.recent(board, CHARTED_RUNS),
          board.game === 'flappy-block' ? store.courses() : [],
        ]),
      [NO_RUNS, [], []],
    );
    if (!isShown()) return;
    this.page = { ...page, number: 0, hasNext: hasMore };
    this.recent = recent;
    this.courses = courses;
    arcade.shell.host.refresh();

    const total = await arcade.ask<number | null>((store) => store.count(board), null);
    if (isShown()) this.total = total;
    arcade.shell.host.refresh();
  }

  private async turn(step: 1 | -1): Promise<void> {
    const { page: from, board, arcade } = this;
    if (!from || (step > 0 ? !from.hasNext : from.number === 0)) return;
    const edge = step > 0 ? { after: from.runs[from.runs.length - 1] } : { before: from.runs[0] };
    const { hasMore, ...page } = await arcade.ask((store) => store.page(board, edge), NO_RUNS);
    if (this.page !== from || page.runs.length === 0) return;
    this.page = { ...page, number: from.number + step, hasNext: step < 0 || hasMore };
    arcade.shell.host.refresh();
  }

  private async act(action: RowAction, run: StoredRun): Promise<void> {
    const { arcade } = this;
    const replay = await replayOf(arcade, run);
    if (action === 'Copy link') await copyLink(arcade, replay);
    else if (action === 'Save file') saveReplay(replay);
    else open(arcade, action === 'Watch' ? 'replay' : 'race', replay);
  }

  private levels(): ComponentProps<typeof RankingPanel>['levels'] {
    const { levels } = modeInfo(this.board);
    if (levels === 'seeds') return [];
    if (levels === 'rooms') {
      return Array.from({ length: ROOM_COUNT }, (_, index) => [
        { courseId: null, room: index + 1 },
        `Room ${index + 1}`,
      ]);
    }
    return [
      [{ courseId: null, room: null }, 'Endless'],
      ...this.courses.map((course) => [{ courseId: courseId(course), room: null }, course.name] as const),
    ];
  }
}
