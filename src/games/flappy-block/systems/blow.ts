import { emit } from '../../../components/world/world';
import { CELL } from '../../../core/units';
import type { FactoryWorld } from '../components';

/**
 * Carries the player up or down while its middle is in a fan's draught, whichever way gravity points.
 * A box that floats after a flip is left alone, since that is the player's time to react.
 */
export function blow(world: FactoryWorld): void {
  const { Position, Glyphs, Gravity, Fan } = world.components;
  for (const fan of world.queries.fans) {
    const { player } = world;
    const middle = Position.x[player] + (Glyphs.width[player] * CELL) / 2;
    const isInside = Position.x[fan] <= middle && middle < Position.x[fan] + Glyphs.width[fan] * CELL;
    if (!isInside || Glyphs.hidden[fan]) continue;
    if (Position.lastX[fan] > middle) emit(world, 'blown', Math.sign(Fan.push[fan]));
    if (Gravity.floatTicks[player] === 0) Position.y[player] += Fan.push[fan];
  }
}
