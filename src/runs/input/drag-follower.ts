import type { World } from '../../components/world/world';
import { IDLE, type Input, STEERING, steer } from '../../core/input';
import { CELL, clamp } from '../../core/units';

/** A finger must stray this far from the column that it chose to choose another, so a tremble steers nothing. */
const SLACK = 0.7 * CELL;

/**
 * Turns a finger's movement into the presses of a key, a tick at a time. The player ends up as far over
 * as the finger went, and gets there no sooner than with the key held. A replay can't tell the difference.
 */
export class DragFollower {
  /** How far the finger has moved since the last tick. */
  private dragged = 0;
  /** Where the finger wants the player, and the column chosen for that. Null while no finger is steering. */
  private aim: { x: number; column: number } | null = null;
  private lastStep = { ticksAgo: Number.POSITIVE_INFINITY, direction: 0, isFirst: true };

  drag(columns: number): void {
    this.dragged += Math.round(columns * CELL);
  }

  /** Forgets whatever is left of the move. */
  stop(): void {
    this.dragged = 0;
    this.aim = null;
  }

  /** Adds steering to a tick's input, unless a key is steering already. */
  steer(world: World, input: Input): Input {
    this.lastStep.ticksAgo++;
    if (input & STEERING) this.stop();
    if (!this.aim && this.dragged === 0) return input;
    // A dash carries the aim along, and isn't steered meanwhile. Otherwise the finger would turn it round or undo it.
    const carried = this.aim ? dashedBy(world) : 0;
    const goal = this.moveAim(world, carried);
    if (carried !== 0) return input;
    return input | (world.queries.steppers.includes(world.player) ? this.step(world, goal) : glide(world, goal));
  }

  private moveAim({ components, player }: World, carried: number): number {
    const { Position, Steering } = components;
    const x = Position.x[player];
    const aim = this.aim ?? { x, column: toColumn(x) };
    // What the finger moves past an edge is dropped, so that turning back acts at once.
    aim.x = clamp(aim.x + carried + this.dragged, Steering.leftmost[player], Steering.rightmost[player]);
    if (Math.abs(aim.x - aim.column) > SLACK) aim.column = toColumn(aim.x);
    this.aim = aim;
    this.dragged = 0;
    return aim.column;
  }

  /** Taps once a column, in the rhythm of a held key: a longer wait after the first step than after the rest. */
  private step({ components, player }: World, goal: number): Input {
    const { Position, Stepping } = components;
    const direction = Math.sign(goal - Position.x[player]);
    const waited = this.lastStep.ticksAgo;
    const goesOn = direction === this.lastStep.direction && waited <= Stepping.delayTicks[player];
    const wait = goesOn && this.lastStep.isFirst ? Stepping.delayTicks[player] : Stepping.repeatTicks[player];
    if (direction === 0 || waited < wait) return IDLE;
    this.lastStep = { ticksAgo: 0, direction, isFirst: !goesOn };
    return steer(direction);
  }
}

/** How far the player moved in the last tick, if that was too fast to be steering. */
function dashedBy({ components: { Position, Gliding }, queries, player }: World): number {
  const moved = Position.x[player] - Position.lastX[player];
  return queries.gliders.includes(player) && Math.abs(moved) > Gliding.speed[player] ? moved : 0;
}

/** A glider that is let go finishes its column, so it is let go in the column before the goal. */
function glide({ components, player }: World, goal: number): Input {
  const { Position, Gliding } = components;
  const x = Position.x[player];
  const restingX = (Gliding.heading[player] < 0 ? Math.floor(x / CELL) : Math.ceil(x / CELL)) * CELL;
  // Turning back within one stride of the goal would cross it again, for ever.
  return Math.abs(goal - x) < Gliding.speed[player] ? IDLE : steer(Math.sign(goal - restingX));
}

function toColumn(x: number): number {
  return Math.round(x / CELL) * CELL;
}
