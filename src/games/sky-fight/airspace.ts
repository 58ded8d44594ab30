import type { EntityId } from 'bitecs';
import { nodesOf } from '../../components/row-queue';
import type { World } from '../../components/world';
import { CELL } from '../../core/units';
import { weaveOffset } from '../../systems/weave';
import type { Flight } from './planes';
import { SKY_FIGHT } from './rules';

const { board, fairness } = SKY_FIGHT;
/** The check looks at time in slices of a tenth of a second. */
export const SLICE_TICKS = 12;

/** The player's columns that a plane rules out, one bit each, and the slices in which it does. */
interface Closure {
  readonly columns: bigint;
  readonly firstSlice: number;
  readonly lastSlice: number;
}

type Path = Pick<Flight, 'x' | 'y' | 'speed' | 'dive'> & {
  readonly width: number;
  readonly height: number;
  readonly swing: number;
};

/**
 * The generator's check of its own work. It errs toward the player: planes count as their bounding
 * boxes with a margin, and the player as a little slower than they are. It never looks at where the
 * player is, so the level depends on the seed alone.
 */
export class Airspace {
  private readonly closures: Closure[];
  private readonly lastColumn: number;
  private readonly stride: bigint;

  /** The generator looks before its tick's movement, at the start of a slice. The pilot looks between ticks. */
  constructor(
    private readonly world: World,
    enemies: readonly EntityId[] = nodesOf(world, world.stage),
    private readonly nextMoveTick: number = world.tick,
    private readonly ticksIntoSlice: number = 0,
  ) {
    const { Steering, Gliding } = world.components;
    this.lastColumn = Steering.rightmost[world.player] / CELL;
    this.stride = BigInt(Math.floor((Gliding.speed[world.player] * SLICE_TICKS) / CELL));
    this.closures = enemies.map((enemy) => this.closureOf(pathOfEnemy(world, enemy, nextMoveTick)));
  }

  /**
   * Takes in planes that come into view together, if a player who had a way through before
   * still has one, wherever they are by the time they can react.
   */
  admit(flights: readonly Flight[]): boolean {
    const paths = flights.map(pathOfFlight);
    const added = paths.map((path) => this.closureOf(path));
    const inViewTicks = Math.max(...paths.map((path) => this.ticksToRow(path, -path.height)));
    const slice = Math.ceil((inViewTicks + fairness.reactionTicks) / SLICE_TICKS);
    const [before] = this.survivable(this.closures, slice);
    const [after] = this.survivable([...this.closures, ...added], slice);
    if (after === 0n || after !== before) return false;
    this.closures.push(...added);
    return true;
  }

  /** Tells whether a player who will be at a column, so many ticks from now, is within a column of a way through. */
  chart(): (ticksAhead: number, column: number) => boolean {
    const bySlice = this.survivable(this.closures, 0);
    return (ticksAhead, column) => {
      const safe = bySlice.at(this.sliceAt(ticksAhead));
      return safe === undefined || (safe & columnBits(Math.max(0, column - 1), column + 1)) !== 0n;
    };
  }

  /** For the start of each slice from this one on, the columns from which some way leads past all these planes. */
  private survivable(closures: readonly Closure[], fromSlice: number): bigint[] {
    const everywhere = columnBits(0, this.lastColumn);
    const bySlice = [everywhere];
    let safe = everywhere;
    for (let slice = Math.max(0, ...closures.map(({ lastSlice }) => lastSlice)); slice >= fromSlice; slice--) {
      let open = everywhere;
      for (const { columns, firstSlice, lastSlice } of closures) {
        if (slice >= firstSlice && slice <= lastSlice) open &= ~columns;
      }
      safe &= open;
      for (let moved = 0n; moved < this.stride && safe !== open; moved++)
        safe = (safe | (safe << 1n) | (safe >> 1n)) & open;
      bySlice.push(safe);
    }
    return bySlice.reverse();
  }

  private closureOf(path: Path): Closure {
    const { Glyphs, Position } = this.world.components;
    const { player } = this.world;
    const left = Math.floor((path.x - path.swing) / CELL) - Glyphs.width[player] + 1;
    const right = Math.ceil((path.x + path.swing) / CELL) + path.width - 1;
    return {
      columns: columnBits(Math.max(0, left - fairness.spareColumns), right + fairness.spareColumns),
      firstSlice: this.sliceAt(this.ticksToRow(path, Position.y[player] / CELL - path.height) - 1),
      lastSlice: this.sliceAt(this.ticksToRow(path, board.rows)),
    };
  }

  private sliceAt(ticksAhead: number): number {
    return Math.floor((this.ticksIntoSlice + ticksAhead) / SLICE_TICKS);
  }

  private ticksToRow({ y, speed, dive }: Path, row: number): number {
    const distance = Math.max(0, row * CELL - y);
    const cruiseTicks = dive ? dive.diveTick - this.nextMoveTick : Number.POSITIVE_INFINITY;
    if (!dive || distance <= cruiseTicks * speed) return Math.ceil(distance / speed);
    return cruiseTicks + Math.ceil((distance - cruiseTicks * speed) / dive.speed);
  }
}

function columnBits(first: number, last: number): bigint {
  return last < first ? 0n : ((1n << BigInt(last - first + 1)) - 1n) << BigInt(first);
}

function pathOfFlight({ x, y, speed, dive, weave, art }: Flight): Path {
  return { x, y, speed, dive, width: art.width, height: art.height, swing: Math.abs(weave?.swing ?? 0) };
}

function pathOfEnemy(world: World, enemy: EntityId, nextMoveTick: number): Path {
  const { Position, Velocity, Glyphs, Dive, Weave } = world.components;
  const swing = Math.abs(Weave.swing[enemy]);
  const dive = { warnTick: Dive.warnTick[enemy], diveTick: Dive.diveTick[enemy], speed: Dive.speed[enemy] };
  return {
    x: Position.x[enemy] - (swing > 0 ? weaveOffset(world, enemy, nextMoveTick - 1) : 0),
    y: Position.y[enemy],
    speed: Velocity.y[enemy],
    dive: dive.diveTick >= nextMoveTick ? dive : undefined,
    width: Glyphs.width[enemy],
    height: Glyphs.height[enemy],
    swing,
  };
}
