import { seconds } from '../core/units';
import { type Recording, Run } from './run';

const INTERVAL_TICKS = seconds(20);
/** So the last minute of a run is always covered. */
const KEPT_PER_RUN = 4;
/** A run and its ghosts are copied this far apart, so that no frame pays for all of them. */
const STAGGER_TICKS = seconds(0.5);

/** A recording that has just been played comes with the checkpoints that were kept of it. */
export interface PlayedRecording extends Recording {
  readonly checkpoints?: Checkpoints;
}

/** The latest few copies of a run and of its ghosts, so that returning to a late tick needn't play them from the start. */
export class Checkpoints {
  private readonly kept: Run[][] = [];

  /** Call it after each tick of the run. `place` is 0 for the player's run, and counts on through the ghosts. */
  follow(run: Run, place: number): void {
    const { tick } = run.world;
    if (tick < INTERVAL_TICKS || tick % INTERVAL_TICKS !== place * STAGGER_TICKS) return;
    // Any that are later were kept before a rewind.
    const earlier = (this.kept[place] ?? []).filter(({ world }) => world.tick < tick);
    this.kept[place] = [...earlier, run.copy()].slice(-KEPT_PER_RUN);
  }

  /** Gives what `Run.replay` would, starting from the latest copy that the same inputs led to. */
  replay(recording: Recording, untilTick: number = recording.inputs.length): Run {
    const lastTick = Math.min(untilTick, recording.inputs.length);
    const latestFirst = this.kept.flat().sort((a, b) => b.world.tick - a.world.tick);
    const start = latestFirst.find((copy) => copy.world.tick < lastTick && isStartOf(copy.recording(), recording));
    const run = start?.copy() ?? new Run(recording.setup);
    while (run.world.tick < lastTick && !run.isOver) run.step(recording.inputs[run.world.tick]);
    return run;
  }
}

function isStartOf(start: Recording, whole: Recording): boolean {
  if (start.setup !== whole.setup) return false;
  // A plain loop, since two hours are 864,000 inputs.
  for (let tick = 0; tick < start.inputs.length; tick++) if (start.inputs[tick] !== whole.inputs[tick]) return false;
  return true;
}
