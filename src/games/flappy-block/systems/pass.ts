import { emit, type World } from '../components/world';
import { CELL } from '../core/units';

/** Scores a point for each milestone that is now wholly behind the player, hidden or not. */
export function pass(world: World): void {
  const { Position, Glyphs, Milestone } = world.components;
  for (const entity of world.queries.milestones) {
    if (Milestone.passed[entity]) continue;
    if (Position.x[entity] + Glyphs.width[entity] * CELL > Position.x[world.player]) continue;
    Milestone.passed[entity] = 1;
    world.score++;
    emit(world, 'passed', 1);
  }
}
