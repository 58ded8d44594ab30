import type { EntityId } from 'bitecs';
import { CELL } from '../../../core/units';
import { pathOfEnemy, ticksToRow } from '../arrival';
import type { SkyWorld } from '../components';

/** A plane as judged by eye: the player's columns that it is coming down on, and when. */
export interface Threat {
  readonly left: number;
  readonly right: number;
  readonly ticksAway: number;
  readonly ticksToPass: number;
}

export function threatOf(world: SkyWorld, enemy: EntityId, marginColumns: number): Threat {
  const { Position, Glyphs } = world.components;
  const { player, tick } = world;
  const path = pathOfEnemy(world, enemy, tick + 1);
  return {
    left: (path.x - path.swing) / CELL - Glyphs.width[player] + 1 - marginColumns,
    right: (path.x + path.swing) / CELL + path.width - 1 + marginColumns,
    ticksAway: ticksToRow(path, Position.y[player] / CELL - path.height, tick),
    ticksToPass: ticksToRow(path, world.table.board.rows, tick),
  };
}
