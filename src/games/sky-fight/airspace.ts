import type { EntityId } from 'bitecs';
import { nodesOf } from '../../components/row-queue';
import { CELL } from '../../core/units';
import { type Path, pathOfEnemy, pathOfFlight, ticksToRow } from './arrival';
import type { SkyWorld } from './components';
import type { Flight } from './planes';

/** The check looks at time in slices of a tenth of a second. */
export const SLICE_TICKS = 12;

/** The player's columns that a plane rules out, one bit each, and the slices in which it does. */
interface Closure {
  readonly columns: bigint;
  readonly firstSlice: number;
  readonly lastSlice: number;
}

/**
 * The generator's check of its own work. It errs toward the player: planes count as their bounding
 * boxes with a margin, and the player as a little slower than they are. It never looks at where the
 * player is, so the level depends on the seed alone.
 */
export class Airspace {
  private readonly closures: Closure[];
  private readonly everywhere: bigint;
  /** The columns that the player can cross in a slice. */
  private readonly stride: number;

  /** The defaults suit a generator, which runs at the start of a slice and before things move. The pilot gives its own. */
  constructor(
    private readonly world: SkyWorld,
    enemies: readonly EntityId[] = nodesOf(world, world.spawner),
    private readonly nextMoveTick: number = world.tick,
    private readonly ticksIntoSlice: number = 0,
  ) {
    const { Steering, Gliding } = world.components;
    this.everywhere = columnBits(0, Steering.rightmost[world.player] / CELL);
    this.stride = Math.floor((Gliding.speed[world.player] * SLICE_TICKS) / CELL);
    this.closures = enemies.map((enemy) => this.closureOf(pathOfEnemy(world, enemy, nextMoveTick)));
  }

  /**
   * Adds planes that come into view together, and says whether it did. It refuses them if they would close
   * the way through from any column that had one, at the moment when a player could first react to them.
   */
  admit(flights: readonly Flight[]): boolean {
    const paths = flights.map(pathOfFlight);
    const added = paths.map((path) => this.closureOf(path));
    const inViewTicks = Math.max(...paths.map((path) => this.ticksToRow(path, -path.height)));
    const slice = Math.ceil((inViewTicks + this.world.table.fairness.reactionTicks) / SLICE_TICKS);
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
    const { everywhere } = this;
    const bySlice = [everywhere];
    let open = everywhere;
    let safe = everywhere;
    // Working backwards in time, the safe columns spread through the open ones until they can go no further.
    let isSpreading = false;
    for (let slice = Math.max(0, ...closures.map(({ lastSlice }) => lastSlice)); slice >= fromSlice; slice--) {
      if (changesAt(closures, slice)) {
        open = everywhere & ~closedAt(closures, slice);
        safe &= open;
        isSpreading = safe !== open;
      }
      for (let moved = 0; moved < this.stride && isSpreading; moved++) {
        const wider = (safe | (safe << 1n) | (safe >> 1n)) & open;
        isSpreading = wider !== safe && wider !== open;
        safe = wider;
      }
      bySlice.push(safe);
    }
    return bySlice.reverse();
  }

  private closureOf(path: Path): Closure {
    const { Glyphs, Position } = this.world.components;
    const { player } = this.world;
    const { board, fairness } = this.world.table;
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

  private ticksToRow(path: Path, row: number): number {
    return Math.ceil(ticksToRow(path, row, this.nextMoveTick));
  }
}

/** Whether other columns are closed in this slice than in the one after it. */
function changesAt(closures: readonly Closure[], slice: number): boolean {
  for (const { firstSlice, lastSlice } of closures) if (slice === lastSlice || slice === firstSlice - 1) return true;
  return false;
}

function closedAt(closures: readonly Closure[], slice: number): bigint {
  let closed = 0n;
  for (const { columns, firstSlice, lastSlice } of closures) {
    if (slice >= firstSlice && slice <= lastSlice) closed |= columns;
  }
  return closed;
}

function columnBits(first: number, last: number): bigint {
  return last < first ? 0n : ((1n << BigInt(last - first + 1)) - 1n) << BigInt(first);
}
