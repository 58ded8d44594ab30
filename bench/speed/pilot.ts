import { stylesOf, titleOf } from '../../harness/modes';
import { percentile } from '../../harness/percentile';
import { trialRuns } from '../../harness/players/trials';
import { CASUAL } from '../../src/pilot/player';
import { findWayOut } from '../../src/pilot/way-out';
import type { ModeName } from '../../src/runs/setup/mode';
import type { Row } from './row';

const SEEDS = 100;
/** The modes in which the casual player loses. Escape runs on Flappy Block's own systems. */
const LOST_MODES: readonly ModeName[] = [
  { game: 'falling-money', mode: 'rush' },
  { game: 'sky-fight', mode: 'classic' },
  { game: 'sky-fight', mode: 'ace' },
  { game: 'flappy-block', mode: 'classic' },
];

/** How long the search for the way out takes, after each loss of the simulated casual player. */
export async function pilot(): Promise<Row[]> {
  return LOST_MODES.map((name) => {
    const losses = trialRuns(name, SEEDS, CASUAL).filter(({ world }) => world.outcome === 'lost');
    const searches = losses.map((run) => {
      const start = performance.now();
      const isFound = findWayOut(run.recording(), stylesOf(name)) !== null;
      return { isFound, ms: performance.now() - start };
    });
    const times = searches.map(({ ms }) => ms);
    const [median, worst] = [percentile(times, 50), Math.max(...times)];
    const found = searches.filter(({ isFound }) => isFound).length;
    return {
      what: `The way out: ${titleOf(name)}`,
      measured: `${median.toFixed(0)} ms, ${worst.toFixed(0)} ms at worst; found after ${found} of ${losses.length} losses`,
      target: '1,000 ms',
      holds: worst <= 1000,
    };
  });
}
