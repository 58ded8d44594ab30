import { multiply, resetMultiplier } from '../../../components/multiplier';
import { CELL } from '../../../core/units';
import { findContact } from '../../../systems/collision';
import { addScore } from '../../../systems/score';
import type { SkyWorld } from '../components';
import { chargeDash } from './dash';

/** Passing close scores once for each plane, builds the multiplier and charges the dash. */
export function graze(world: SkyWorld): void {
  const { Grazing, Grazeable, Position, Glyphs } = world.components;
  if (world.outcome !== null) return;
  for (const player of world.queries.grazers) {
    if (Grazing.ticksLeft[player] > 0 && --Grazing.ticksLeft[player] === 0) resetMultiplier(world, player);

    // Planes only come down, and most are still far above.
    const top = Position.y[player] - Grazing.reachY[player];
    const { grazeable } = world.queries;
    for (let index = 0; index < grazeable.length; index++) {
      const enemy = grazeable[index];
      if (Position.y[enemy] + Glyphs.height[enemy] * CELL <= top || Grazeable.grazed[enemy]) continue;
      if (!findContact(world, player, enemy, Grazing.reachX[player], Grazing.reachY[player])) continue;
      Grazeable.grazed[enemy] = 1;
      Grazing.ticksLeft[player] = Grazing.fadeTicks[player];
      addScore(world, multiply(world, player, Grazing.points[player]), 'grazed');
      chargeDash(world, player);
    }
  }
}
