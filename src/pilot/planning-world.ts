import { commitRemovals, type EntityId, removeComponent } from 'bitecs';
import { restoreSnapshot, takeSnapshot } from '../components/world/snapshot';
import { type System, World } from '../components/world/world';
import type { Input } from '../core/input';
import { CELL } from '../core/units';
import { type Run, stepWorld } from '../runs/run';
import { FOREVER } from '../systems/spawn';
import { BEAT_TICKS, inputOnTick, REACTION_TICKS } from './limits';
import type { Style } from './style';

/** A scratch world that holds only what the pilot has seen, and runs on the game's own systems. */
export class PlanningWorld {
  readonly world: World;

  constructor(
    private readonly run: Run,
    private readonly viewColumns: number = run.world.config.board.columns,
    private readonly markedColumns?: Style['markedColumns'],
  ) {
    const { config } = run.world;
    this.world = new World({ ...config, generator: blankLines(config.generator) });
  }

  /** Copies the run as it stands, less what the pilot hasn't seen for long enough and all that is still to come. */
  look(): void {
    const { world } = this;
    restoreSnapshot(world, takeSnapshot(this.run.world));
    const { Collider, Hazard, Pickup, Glyphs, Spawner } = world.components;
    for (const entity of world.queries.colliders) {
      if (this.wasShown(entity, REACTION_TICKS)) continue;
      // It stays in any queue, but there is nothing of it to see or touch.
      Glyphs.text[entity] = '';
      removeComponent(world, entity, Collider, Hazard, Pickup);
    }
    commitRemovals(world);
    // A stacked sky falls only because lines are added, so its generator has to keep running.
    if (world.queries.stacks.length === 0) Spawner.wait[world.spawner] = FOREVER;
  }

  /** Whether the pilot has come to know of anything in the run's last so many ticks. */
  hasNews(ticks: number): boolean {
    for (const entity of this.run.world.queries.colliders) {
      if (this.wasShown(entity, REACTION_TICKS) && !this.wasShown(entity, REACTION_TICKS + ticks)) return true;
    }
    return false;
  }

  playBeat(input: Input): void {
    for (let tick = 0; tick < BEAT_TICKS && this.world.outcome === null; tick++) {
      stepWorld(this.world, this.run.systems, inputOnTick(input, tick));
    }
  }

  private wasShown(entity: EntityId, ticksAgo: number): boolean {
    const { world } = this.run;
    const columns = this.viewColumns + (this.markedColumns?.(world, entity) ?? 0);
    return wasInView(world, entity, ticksAgo, Math.min(columns, world.config.board.columns));
  }
}

/**
 * Whether a thing, which comes from the top or the right, was on the board so many ticks ago. It is traced back at
 * its present speed. Nothing slows down, so that puts it too far back if anything, and the pilot never knows too soon.
 */
export function wasInView(
  world: World,
  entity: EntityId,
  ticksAgo: number,
  viewColumns: number = world.config.board.columns,
): boolean {
  const { Collider, Glyphs, Position, Velocity } = world.components;
  if (Glyphs.hidden[entity] || Collider.bornTick[entity] > world.tick - ticksAgo) return false;
  if (Velocity.y[entity] > 0) return Position.y[entity] - Velocity.y[entity] * ticksAgo > -Glyphs.height[entity] * CELL;
  return Position.x[entity] - Velocity.x[entity] * ticksAgo < viewColumns * CELL;
}

function blankLines(generator: System): System {
  return (world) => {
    generator(world);
    const { RowQueue, RowNode, Glyphs } = world.components;
    const line = RowQueue.tail[world.spawner];
    RowNode.data[line] = ' '.repeat(Glyphs.width[line]);
  };
}
