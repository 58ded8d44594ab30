import { MOST_TICKS, totalTicks } from './code';
import { type Entry, MOST_PLAYERS } from './leaderboard';

/**
 * Leaves out the lowest runs, but never the sender's, until the rest are within a challenge's limits and `fits` takes
 * them. Null if not even one run fits.
 */
export function fitEntries(
  leaderboard: readonly Entry[],
  sender?: Entry,
  fits: (entries: readonly Entry[]) => boolean = () => true,
): readonly Entry[] | null {
  let entries = leaderboard;
  while (entries.length > MOST_PLAYERS || totalTicks(entries) > MOST_TICKS || !fits(entries)) {
    if (entries.length === 1) return null;
    const lowest = entries.at(-1) === sender ? entries.at(-2) : entries.at(-1);
    entries = entries.filter((entry) => entry !== lowest);
  }
  return entries;
}
