import type { GameEvent } from '../../components/events';
import type { World } from '../../components/world/world';
import { seconds } from '../../core/units';
import type { Goal } from './goal';
import { drawnX, drawnY } from './view';

const BANNER_SECONDS = 2.5;
/** If a run moves on by more than this in one frame, the viewer has jumped, and no banner is due. */
const LONGEST_STEP_TICKS = seconds(1);

/** Notices when a run passes a goal, and has words for it for a moment. */
export class GoalBanner {
  words: readonly string[] = [];
  private highestScore = 0;
  private lastTick = 0;
  private secondsShown = 0;

  /** Call it every frame. It gives a `medal` event for sound and particles when a goal has just been passed. */
  follow(world: World, goals: readonly Goal[]): GameEvent[] {
    const isSeek = world.tick < this.lastTick || world.tick > this.lastTick + LONGEST_STEP_TICKS;
    this.lastTick = world.tick;
    const passed = isSeek ? [] : goals.filter(({ score }) => this.highestScore < score && score <= world.score);
    this.highestScore = isSeek ? world.score : Math.max(this.highestScore, world.score);
    if (passed.length === 0) return [];
    this.words = passed.map(({ name }) => (name === 'record' ? 'NEW RECORD' : name.toUpperCase()));
    this.secondsShown = 0;
    return [{ type: 'medal', x: drawnX(world, world.player, 1), y: drawnY(world, world.player, 1), amount: 0 }];
  }

  advance(elapsedSeconds: number): void {
    this.secondsShown += elapsedSeconds;
    if (this.secondsShown >= BANNER_SECONDS) this.words = [];
  }
}
