import { counted, formatTenths, formatTime } from '../../core/format';
import type { RunStore } from '../../platform/storage/run-store';
import { chaptersOf, starsIn } from '../../records/chapter-stars';
import { MEDALS, type Medal, medalFor, medalOf } from '../../records/medals';
import { overParTenths, starTotal } from '../../records/ranking';
import type { StoredRun } from '../../records/stored-run';
import { type ModeInfo, type ModeName, newestRules } from '../../runs/setup/mode';

export interface Progress {
  readonly words: string;
  readonly medal: Medal | null;
}

type Store = Pick<RunStore, 'modes' | 'stars' | 'rankings' | 'record'>;

/** How far the player has come in a mode, for its button. Null until there is something to show. */
export async function readProgress(store: Store, name: ModeName, speed: number): Promise<Progress | null> {
  const hasStars = store.modes.modeInfo(name).measure === 'stars';
  const [stars, record] = await Promise.all([hasStars ? readStars(store, name) : null, readRecord(store, name, speed)]);
  if (!stars || !record) return stars ?? record;
  const medal = MEDALS.findLast((each) => each === stars.medal || each === record.medal) ?? null;
  return { words: `${stars.words} · ${record.words}`, medal };
}

/** The medal is that of the best chapter. */
async function readStars(store: Store, name: ModeName): Promise<Progress | null> {
  const stars = await store.stars({ ...name, rules: newestRules(store.modes.modeInfo(name)) });
  if (stars.size === 0) return null;
  const mode = await store.modes.loadMode(name);
  const totals = chaptersOf(mode.ruleset.levelKinds[0]).map((chapter) => starsIn(mode.info, chapter, stars).earned);
  return { words: counted(starTotal(stars.values()), 'star'), medal: medalFor(mode, Math.max(...totals)) };
}

/** Where there is none at this speed and under the newest rules, the nearest is named, so that it doesn't look lost. */
async function readRecord(store: Store, name: ModeName, speed: number): Promise<Progress | null> {
  const rankings = (await store.rankings(name))
    .filter(({ level }) => level === null)
    .sort((a, b) => b.rules - a.rules || Number(b.speed === speed) - Number(a.speed === speed) || b.speed - a.speed);
  for (const ranking of rankings) {
    const record = await store.record(ranking);
    if (!record) continue;
    const mode = await store.modes.loadMode(ranking);
    const label = ranking.rules < newestRules(mode.info) ? 'Old rules' : 'Record';
    const atSpeed = ranking.speed < 100 || speed < 100 ? ` at ${ranking.speed}% speed` : '';
    return { words: `${label}: ${describeRecord(mode.info, record)}${atSpeed}`, medal: medalOf(mode, record) };
  }
  return null;
}

/** The title has no room to explain par. */
function describeRecord(info: ModeInfo, record: StoredRun): string {
  if (info.measure !== 'par') return info.describeScore(record.result.score);
  if (record.par === 0) return formatTime(record.result.ticks);
  const over = overParTenths(record);
  if (over === 0) return 'level with the computer';
  return `${formatTenths(Math.abs(over))} ${over > 0 ? 'behind' : 'ahead of'} the computer`;
}
