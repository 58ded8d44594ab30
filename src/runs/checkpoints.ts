import { Snapshot } from '../components/world/snapshot';
import { seconds } from '../core/units';
import { type Recording, Run } from './run';

const INTERVAL_TICKS = seconds(20);
/** So the last minute of a run is always covered. */
const KEPT_PER_RUN = 4;

/** A recording so far, and the world that it led to. */
interface Checkpoint extends Recording {
  readonly snapshot: Snapshot;
}

/** A recording that has just been played comes with the checkpoints that were kept of it. */
export interface PlayedRecording extends Recording {
  readonly checkpoints?: Checkpoints;
}

/** The latest few snapshots of a run and of its ghosts, so that returning to a late tick needn't play them from the start. */
export class Checkpoints {
  private readonly kept: Checkpoint[][] = [];

  /** Call it after each tick of the run. `place` is 0 for the player's run, and counts on through the ghosts. */
  follow(run: Run, place: number): void {
    const { tick } = run.world;
    if (tick % INTERVAL_TICKS !== 0) return;
    // Any that are later were kept before a rewind.
    const earlier = (this.kept[place] ?? []).filter(({ inputs }) => inputs.length < tick);
    this.kept[place] = [...earlier, { ...run.recording(), snapshot: new Snapshot(run.world) }].slice(-KEPT_PER_RUN);
  }

  /** Gives what `Run.replay` would, starting from the latest checkpoint that the same inputs led to. */
  replay(recording: Recording, untilTick: number = recording.inputs.length): Run {
    const lastTick = Math.min(untilTick, recording.inputs.length);
    const latestFirst = this.kept.flat().sort((a, b) => b.inputs.length - a.inputs.length);
    const start = latestFirst.find((kept) => kept.inputs.length < lastTick && isStartOf(kept, recording));
    const run = start ? Run.restore(start, start.snapshot) : new Run(recording.setup);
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
