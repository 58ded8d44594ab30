import { overParTenths, type Standing, starCount } from '../../records/ranking';
import type { ModeInfo } from '../../runs/setup/mode';

/** A run this many tenths of a second over par stands half as tall as one at par. */
const HALVING_TENTHS = 100;

/** Each run's height, from 0 to 1 for the best. A run that beats another is never the shorter. */
export function chartHeights({ measure }: Pick<ModeInfo, 'measure'>, runs: readonly Standing[]): number[] {
  const topScore = Math.max(1, ...runs.map(({ result }) => result.score));
  const merits = runs.map((run) => {
    const { outcome, score, stars } = run.result;
    if (measure === 'par') return outcome === 'won' ? 1 / Math.max(1, HALVING_TENTHS + overParTenths(run)) : 0;
    const share = Math.max(0, score) / topScore;
    // A loss reaches at most half way to a win without stars, however far it got.
    return measure === 'stars' ? (outcome === 'won' ? 1 + starCount(stars) : share / 2) : share;
  });
  const best = Math.max(...merits, Number.MIN_VALUE);
  return merits.map((merit) => merit / best);
}
