import type { EntityId } from 'bitecs';
import { Snapshot } from '../components/snapshot';
import { createWorld, type System, type World } from '../components/world';
import type { Input } from '../core/input';
import { CELL } from '../core/units';
import { type Run, stepWorld } from '../runs/run';
import { useUp } from '../systems/effects';
import { FOREVER } from '../systems/spawn';
import { BEAT_TICKS, inputOnTick, REACTION_TICKS } from './limits';

/** A scratch world that holds only what the pilot has seen, and runs on the game's own systems. */
export class Imagination {
  readonly world: World;
  private readonly glimpse: Snapshot;

  constructor(private readonly run: Run) {
    const { rules, player, stage } = run.world;
    this.world = Object.assign(createWorld({ ...rules, generator: blankLines(rules.generator) }), { player, stage });
    this.glimpse = new Snapshot(run.world);
  }

  /** Takes on the run as it stands, less what the pilot can't know yet and all that is still to come. */
  look(): void {
    const { world } = this;
    this.glimpse.capture(this.run.world).restore(world);
    for (const entity of world.queries.colliders) {
      if (!wasInView(world, entity, REACTION_TICKS)) useUp(world, entity);
    }
    // A stacked sky falls only because lines are added, so its generator has to keep running.
    if (world.queries.stacks.length === 0) world.components.Spawner.wait[world.stage] = FOREVER;
  }

  playBeat(input: Input): void {
    for (let tick = 0; tick < BEAT_TICKS && this.world.outcome === null; tick++) {
      stepWorld(this.world, this.run.systems, inputOnTick(input, tick));
    }
  }
}

/** Whether the pilot has come to know of anything in the last so many ticks. */
export function hasNews(world: World, ticks: number): boolean {
  for (const entity of world.queries.colliders) {
    if (wasInView(world, entity, REACTION_TICKS) && !wasInView(world, entity, REACTION_TICKS + ticks)) return true;
  }
  return false;
}

/** Whether a thing in the imagined world is there to be touched. */
export function isPresent(world: World, entity: EntityId): boolean {
  return world.components.Glyphs.height[entity] > 0;
}

/** Things come from the top or the right and never slow down, so their speed can only understate their time in view. */
export function wasInView(world: World, entity: EntityId, ticksAgo: number): boolean {
  const { Collider, Glyphs, Position, Velocity } = world.components;
  if (Glyphs.hidden[entity] || Collider.bornTick[entity] > world.tick - ticksAgo) return false;
  if (Velocity.y[entity] > 0) return Position.y[entity] - Velocity.y[entity] * ticksAgo > -Glyphs.height[entity] * CELL;
  return Position.x[entity] - Velocity.x[entity] * ticksAgo < world.rules.board.columns * CELL;
}

function blankLines(generator: System): System {
  return (world) => {
    generator(world);
    useUp(world, world.components.RowQueue.tail[world.stage]);
  };
}
