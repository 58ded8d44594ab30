import { counted } from '../../core/format';
import type { RunStore } from '../../platform/storage/run-store';
import { describeResult } from '../../records/describe-result';
import { starTotal } from '../../records/ranking';
import { type ModeInfo, type ModeName, newestRules } from '../../runs/setup/mode';

/**
 * A mode's record or stars, for its cabinet. Where there is none at the player's speed and under the newest rules,
 * the nearest is given and named, so that it doesn't look lost.
 */
export async function describeProgress(
  store: Pick<RunStore, 'stars' | 'rankings' | 'record'>,
  name: ModeName,
  info: ModeInfo,
  speed: number,
): Promise<string> {
  const rules = newestRules(info);
  if (info.measure === 'stars') {
    const total = starTotal((await store.stars({ ...name, rules })).values());
    return total > 0 ? counted(total, 'star') : 'No stars yet';
  }
  const rankings = (await store.rankings(name))
    .filter(({ level }) => level === null)
    .sort((a, b) => b.rules - a.rules || Number(b.speed === speed) - Number(a.speed === speed) || b.speed - a.speed);
  for (const ranking of rankings) {
    const record = await store.record(ranking);
    const atSpeed = ranking.speed < 100 || speed < 100 ? ` at ${ranking.speed}% speed` : '';
    if (record) return `${ranking.rules < rules ? 'Old rules' : 'Record'}: ${describeResult(info, record)}${atSpeed}`;
  }
  return 'No record yet';
}
