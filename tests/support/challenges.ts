import { finishJob } from '../../src/core/job';
import { enterRun } from '../../src/records/challenge/entry';
import type { Entry } from '../../src/records/challenge/leaderboard';
import { parsePlayer } from '../../src/records/challenge/player';
import { Run } from '../../src/runs/run';
import type { Setup } from '../../src/runs/setup/mode';
import { wander } from './play';

/** An entry that was never played, for tests of ranking and wording. */
export function anEntry(name: string, score: number, fields: Partial<Entry> = {}): Entry {
  const result = { ticks: 600, score, outcome: 'lost', stars: 0 } as const;
  const played = { speed: 100, practice: false, inputs: '', fingerprint: 0, result };
  return { player: parsePlayer(name), sharedAt: 0, ...played, ...fields };
}

/** A real run of aimless play. Each whim plays differently. */
export function playedEntry(setup: Setup, name: string, whim: number, ticks = 600): Entry {
  const run = new Run(setup);
  while (!run.isOver && run.world.tick < ticks) run.step(wander(run.world, whim));
  return finishJob(enterRun({ ...run.recording(), speed: 100, practice: false }, parsePlayer(name)));
}
