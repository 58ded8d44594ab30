import type { EntityId } from 'bitecs';
import { nodesOf } from '../../components/row-queue';
import { CELL } from '../../core/units';
import { type Path, pathOfEnemy, pathOfSpawn, ticksToRow } from './arrival';
import type { SkyWorld } from './components';
import type { EnemySpawn } from './planes';
import { areSame, type Closure, Ways } from './ways';

/** The check looks at time in slices of a tenth of a second. */
export const SLICE_TICKS = 12;

/**
 * The generator's check of its own work. It errs toward the player: planes count as their bounding
 * boxes with a margin, and the player as a little slower than they are. It never looks at where the
 * player is, so the level depends on the seed alone.
 */
export class Airspace {
  private ways: Ways;

  /** The defaults suit a generator, which runs at the start of a slice and before things move. The pilot gives its own. */
  constructor(
    private readonly world: SkyWorld,
    enemies: readonly EntityId[] = nodesOf(world, world.spawner),
    private readonly nextMoveTick: number = world.tick,
    private readonly ticksIntoSlice: number = 0,
  ) {
    const { Steering, Gliding } = world.components;
    const stride = Math.floor((Gliding.speed[world.player] * SLICE_TICKS) / CELL);
    const closures = enemies.map((enemy) => this.closureOf(pathOfEnemy(world, enemy, nextMoveTick)));
    this.ways = new Ways(closures, Steering.rightmost[world.player] / CELL, stride);
  }

  /**
   * Adds planes that come into view together, and says whether it did. It refuses them if they would close
   * the way through from any column that had one, at the moment when a player could first react to them.
   */
  admit(spawns: readonly EnemySpawn[]): boolean {
    const paths = spawns.map(pathOfSpawn);
    const added = paths.map((path) => this.closureOf(path));
    const inViewTicks = Math.max(...paths.map((path) => this.ticksToRow(path, -path.height)));
    const slice = Math.ceil((inViewTicks + this.world.table.fairness.reactionTicks) / SLICE_TICKS);
    const ways = this.ways.with(added);
    const safe = ways.safeAt(slice);
    if (safe.length === 0 || !areSame(safe, this.ways.safeAt(slice))) return false;
    this.ways = ways;
    return true;
  }

  /** Tells whether a player who will be at a column, so many ticks from now, is within a column of a way through. */
  chart(): (ticksAhead: number, column: number) => boolean {
    const bySlice = this.ways.safeBySlice();
    return (ticksAhead, column) => {
      const safe = bySlice.at(this.sliceAt(ticksAhead));
      return safe === undefined || safe.some(({ left, right }) => left <= column + 1 && right >= column - 1);
    };
  }

  private closureOf(path: Path): Closure {
    const { Glyphs, Position } = this.world.components;
    const { player } = this.world;
    const { board, fairness } = this.world.table;
    const left = Math.floor((path.x - path.swing) / CELL) - Glyphs.width[player] + 1;
    const right = Math.ceil((path.x + path.swing) / CELL) + path.width - 1;
    return {
      left: Math.max(0, left - fairness.spareColumns),
      right: right + fairness.spareColumns,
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
