import { type Snapshot, takeSnapshot } from '../components/world/snapshot';
import type { World } from '../components/world/world';
import { finishJob } from '../core/job';
import { seconds } from '../core/units';
import { type Recording, Run } from './run';

export const SNAPSHOT_TICKS = seconds(10);
/** Enough for the first 42 minutes. A longer run's are thinned out. */
export const MOST_SNAPSHOTS = 256;
/** Snapshots this near the present are never dropped, since most rewinds land there. */
const NEAR_TICKS = seconds(60);

/**
 * Snapshots along one run, taken as it is played. Any tick that the run has passed can be reached again from the
 * snapshot before it. A timeline belongs to one string of inputs: a run that goes another way takes `until`.
 */
export class Timeline {
  /** Earliest first. */
  constructor(readonly snapshots: Snapshot[] = []) {}

  /** Call it after each tick. */
  follow(world: World): void {
    if (world.tick % SNAPSHOT_TICKS !== 0) return;
    const before = this.snapshots.findLastIndex(({ tick }) => tick <= world.tick);
    if (this.snapshots[before]?.tick === world.tick) return;
    this.snapshots.splice(before + 1, 0, takeSnapshot(world));
    if (this.snapshots.length > MOST_SNAPSHOTS) this.dropOne(world.tick);
  }

  /** Gives what `Run.replay` would. */
  replay({ setup, inputs }: Recording, untilTick: number = inputs.length): Run {
    const run = new Run(setup);
    this.follow(run.world);
    this.seek(run, inputs, untilTick);
    return run;
  }

  /** Moves a run that `replay` gave to any tick, earlier or later. That tick's events and contacts are there too. */
  seek(run: Run, inputs: Uint8Array, tick: number): void {
    const target = Math.min(tick, inputs.length);
    const nearest = this.before(target);
    if (run.world.tick > target || run.world.tick < nearest.tick) run.restore(nearest, inputs);
    finishJob(run.playBack(inputs.subarray(0, target), (world) => this.follow(world)));
  }

  /** The snapshot to play on from, to reach a tick with its events and contacts. */
  before(tick: number): Snapshot {
    return this.snapshots.findLast((snapshot) => snapshot.tick < tick) ?? this.snapshots[0];
  }

  /** The timeline of a run that is the same as this one up to a tick, and then goes its own way. */
  until(tick: number): Timeline {
    return new Timeline(this.snapshots.filter((snapshot) => snapshot.tick <= tick));
  }

  /** Drops the snapshot that leaves the smallest gap, but never the first or the last. */
  private dropOne(presentTick: number): void {
    const gaps = this.snapshots.map(({ tick }, index, all) => {
      const isSpared = index === 0 || index === all.length - 1 || Math.abs(tick - presentTick) <= NEAR_TICKS;
      return isSpared ? Number.POSITIVE_INFINITY : all[index + 1].tick - all[index - 1].tick;
    });
    this.snapshots.splice(gaps.indexOf(Math.min(...gaps)), 1);
  }
}
