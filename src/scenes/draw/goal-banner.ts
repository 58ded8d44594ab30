import type { GameEvent } from '../../components/events';
import type { World } from '../../components/world/world';
import { seconds } from '../../core/units';
import type { Goal } from './goal';
import { drawnX, drawnY, type View } from './view';

const BANNER_SECONDS = 1.8;
const BANNER_SCALE = 2;
/** If a run moves on by more than this in one frame, the viewer has jumped, and no banner is due. */
const LONGEST_STEP_TICKS = seconds(1);

/** Notices when a run passes a goal, and says so in a banner. */
export class GoalBanner {
  private highestScore = 0;
  private lastTick = 0;
  private text = '';
  private secondsShown = BANNER_SECONDS;

  /** Call it every frame. It gives a `medal` event for sound and particles when a goal has just been passed. */
  follow(world: World, goals: readonly Goal[]): GameEvent[] {
    const isSeek = world.tick < this.lastTick || world.tick > this.lastTick + LONGEST_STEP_TICKS;
    this.lastTick = world.tick;
    const passed = isSeek ? [] : goals.filter(({ score }) => this.highestScore < score && score <= world.score);
    this.highestScore = isSeek ? world.score : Math.max(this.highestScore, world.score);
    if (passed.length === 0) return [];
    this.text = passed.map(({ name }) => (name === 'record' ? 'NEW RECORD' : name.toUpperCase())).join(' + ');
    this.secondsShown = 0;
    return [{ type: 'medal', x: drawnX(world, world.player, 1), y: drawnY(world, world.player, 1), amount: 0 }];
  }

  /** Drawn under the level, so that it hides no hazard. */
  draw({ painter, inks, world, goals, columnsShown, wordScale }: View, elapsedSeconds: number): void {
    if (goals.length > 0) painter.prepare(inks.banner, BANNER_SCALE * wordScale);
    this.secondsShown += elapsedSeconds;
    const alpha = Math.min(1, 2 * (BANNER_SECONDS - this.secondsShown));
    if (alpha <= 0) return;
    const text = `* ${this.text} *`;
    const scale = Math.min(BANNER_SCALE * wordScale, columnsShown / text.length);
    painter.centred(text, columnsShown / 2, world.config.board.rows / 5, inks.banner, alpha, scale);
  }
}
