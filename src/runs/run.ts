import { commitRemovals, deleteWorld } from 'bitecs';
import { restoreSnapshot, type Snapshot, takeSnapshot } from '../components/world/snapshot';
import { type Outcome, type System, World } from '../components/world/world';
import type { Input } from '../core/input';
import { finishJob, type Job } from '../core/job';
import { seconds } from '../core/units';
import type { Setup } from './setup/mode';

/** Room for this many is made at first, and doubled as needed. */
const FIRST_INPUTS = 1024;

export interface Result {
  readonly ticks: number;
  readonly score: number;
  readonly outcome: Outcome;
  /** One bit a star; 0 in modes without them. */
  readonly stars: number;
}

/** All there is to a run: play these inputs, one a tick, on this setup. */
export interface Recording {
  readonly setup: Setup;
  readonly inputs: Uint8Array;
}

/** Called after each tick of a replay. It only reads the world. */
export type AfterTick = (world: World) => void;

/** One tick of a world. Live play, replays, ghosts and the pilot's search all come through here. */
export function stepWorld(world: World, systems: readonly System[], input: Input): void {
  world.tick++;
  world.input = input;
  world.contacts = [];
  world.events = [];
  for (const system of systems) runSystem(world, system);
}

export function runSystem(world: World, system: System): void {
  system(world);
  // bitECS keeps what was removed in its queries until now, so a system can remove entities as it loops over them.
  commitRemovals(world);
}

/** A world, and the inputs that have brought it to where it is. */
export class Run {
  readonly world: World;
  readonly systems: readonly System[];
  private inputs = new Uint8Array(FIRST_INPUTS);

  constructor(readonly setup: Setup) {
    const { ruleset, level } = setup;
    this.systems = Object.values(ruleset.systems);
    this.world = new World(ruleset.configure(level));
    ruleset.populate(this.world);
    commitRemovals(this.world);
  }

  /** Plays a recording from the start, to its end or to an earlier tick. */
  static replay({ setup, inputs }: Recording, untilTick: number = inputs.length): Run {
    return finishJob(new Run(setup).playBack(inputs.subarray(0, untilTick)));
  }

  get isOver(): boolean {
    return this.world.outcome !== null;
  }

  /** Does nothing once the run is over. The debug overlay passes the same systems, timed. */
  step(input: Input, systems: readonly System[] = this.systems): void {
    if (this.isOver) return;
    if (this.world.tick === this.inputs.length) {
      const larger = new Uint8Array(Math.max(this.inputs.length * 2, FIRST_INPUTS));
      larger.set(this.inputs);
      this.inputs = larger;
    }
    this.inputs[this.world.tick] = input;
    stepWorld(this.world, systems, input);
  }

  /** Plays on through a recording's inputs, until they or the run end. Whatever replays a run does it with this loop. */
  *playBack(inputs: Uint8Array, afterTick?: AfterTick): Job<Run> {
    const { world } = this;
    while (world.tick < inputs.length && !this.isOver) {
      this.step(inputs[world.tick]);
      afterTick?.(world);
      if (world.tick % seconds(1) === 0) yield world.tick / inputs.length;
    }
    return this;
  }

  /** Jumps to a snapshot, given the inputs that led to it. */
  restore(snapshot: Snapshot, inputs: Uint8Array): Run {
    restoreSnapshot(this.world, snapshot);
    this.inputs = inputs.slice(0, snapshot.tick);
    return this;
  }

  /** A run that continues exactly as this one would. */
  copy(): Run {
    return new Run(this.setup).restore(takeSnapshot(this.world), this.inputs);
  }

  result(): Result {
    const { tick, score, outcome } = this.world;
    return { ticks: tick, score, outcome, stars: this.setup.ruleset.stars?.(this.world) ?? 0 };
  }

  recording(): Recording {
    return { setup: this.setup, inputs: this.inputs.slice(0, this.world.tick) };
  }

  dispose(): void {
    deleteWorld(this.world);
  }
}
