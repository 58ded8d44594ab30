import { CELL } from '../../../core/units';
import { addScore } from '../../../systems/score';
import type { FactoryWorld } from '../components';

/** Scores a point for each wall that is now wholly behind the player, hidden or not. */
export function pass(world: FactoryWorld): void {
  const { Position, Glyphs, Milestone } = world.components;
  const playerX = Position.x[world.player];
  for (const wall of world.queries.walls) {
    if (Milestone.passed[wall] || Position.x[wall] + Glyphs.width[wall] * CELL > playerX) continue;
    Milestone.passed[wall] = 1;
    addScore(world, 1, 'passed');
  }
}
