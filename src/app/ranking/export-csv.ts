import { stepOf } from '../../core/monitor';
import type { Notices } from '../../page/notices';
import { saveFile } from '../../platform/files';
import { runInSlices } from '../../platform/slices';
import type { RunStore } from '../../platform/storage/run-store';
import type { RankingId } from '../../records/ranking';
import { rankingCsv } from '../../records/ranking-csv';

/** The share of the time that goes on reading the runs. */
const READING = 0.9;

export function exportCsv(store: RunStore, notices: Notices, ranking: RankingId): Promise<void> {
  return notices.withProgress('Exporting the ranking', async (monitor) => {
    const runs = await store.wholeRanking(ranking, stepOf(monitor, 0, READING));
    const csv = await runInSlices(rankingCsv(store.modes.modeInfo(ranking), runs), stepOf(monitor, READING, 1));
    saveFile(`${ranking.game}-${ranking.mode}-ranking.csv`, csv);
  });
}
