import type { EntityId } from 'bitecs';
import type { World } from '../../components/world';
import { CELL } from '../../core/units';
import { weaveOffset } from '../../systems/weave';

/** A plane as judged by eye: the player's columns that it is coming down on, and when. */
export interface Threat {
  readonly left: number;
  readonly right: number;
  readonly ticksAway: number;
  readonly ticksToPass: number;
}

export function threatOf(world: World, enemy: EntityId, marginColumns: number): Threat {
  const { Position, Glyphs, Weave } = world.components;
  const swing = Math.abs(Weave.swing[enemy]);
  const lane = Position.x[enemy] - (swing > 0 ? weaveOffset(world, enemy, world.tick) : 0);
  return {
    left: (lane - swing) / CELL - Glyphs.width[world.player] + 1 - marginColumns,
    right: (lane + swing) / CELL + Glyphs.width[enemy] - 1 + marginColumns,
    ticksAway: ticksToReach(world, enemy, Position.y[world.player] - Glyphs.height[enemy] * CELL),
    ticksToPass: ticksToReach(world, enemy, world.rules.board.rows * CELL),
  };
}

function ticksToReach(world: World, enemy: EntityId, y: number): number {
  const { Position, Velocity, Dive } = world.components;
  const cruiseTicks = Math.max(0, Dive.diveTick[enemy] - world.tick);
  const distanceLeft = y - Position.y[enemy] - cruiseTicks * Velocity.y[enemy];
  return Math.max(0, cruiseTicks + distanceLeft / Math.max(Velocity.y[enemy], Dive.speed[enemy]));
}
