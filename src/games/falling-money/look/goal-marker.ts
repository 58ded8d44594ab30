import { goalWords, nextGoal } from '../../../scenes/draw/goal';
import type { View } from '../../../scenes/draw/view';
import type { MoneyWorld } from '../components';
import { loadWorth } from '../shifts';

/** For the sign: how far off the next goal is, or that the load would reach it. */
export function goalSign({ world, goals }: View<MoneyWorld>): string[] {
  const goal = nextGoal(goals, world.score);
  const isInReach = goal && loadWorth(world) >= goal.toGo;
  return isInReach ? ['BANK FOR', goal.name] : goalWords(goals, world.score);
}
