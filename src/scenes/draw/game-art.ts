import type { World } from '../../components/world/world';
import { once } from '../../core/once';
import type { Colour } from '../../theme/colour';
import type { ThemeId } from '../../theme/palettes';
import type { FontBook } from '../text/font-book';
import type { Ink } from '../text/ink';
import type { Painter } from '../text/painter';
import { Backdrop } from './backdrop';
import type { GameLook, GameVisuals } from './game-look';
import { GoalBanner } from './goal-banner';
import { gameInkSet, type InkSet } from './ink-set';
import type { Layout } from './layout';
import type { Scenery } from './scenery';
import type { View } from './view';

/** The settings and the fonts that a game is drawn with. The settings are read afresh for every frame. */
export interface DrawContext extends Pick<View, 'detail' | 'reducedMotion'> {
  readonly theme: ThemeId;
  readonly fonts: FontBook;
  /** Called when another frame would show more, as when scenery has arrived. */
  wake(): void;
}

/**
 * A game's look and scenery, and all that drawing carries from one frame to the next.
 * It outlives a run, so that nothing blinks on a retry.
 */
export class GameArt {
  /** Both are null until the scenery has loaded. */
  scenery: Scenery | null = null;
  backdrop: Backdrop | null = null;
  banner = new GoalBanner();
  clock = 0;
  secondsSinceEnd = 0;
  private mixed: (InkSet & { readonly theme: ThemeId }) | null = null;
  private preparedFor: Layout | null = null;
  private readonly loadScenery = once(async () => {
    this.scenery = (await this.game.loadScenery?.()) ?? null;
    this.context.wake();
  });

  constructor(
    readonly game: GameVisuals,
    readonly look: GameLook,
    readonly context: DrawContext,
  ) {}

  /** Forgets the last run's effects, and fetches the scenery without waiting for it. */
  startRun(): void {
    this.banner = new GoalBanner();
    this.secondsSinceEnd = 0;
    this.scenery?.reset();
    this.backdrop?.reset();
    // The game plays without it, and the next run tries again.
    this.loadScenery().catch(() => {});
  }

  /** Resolves when a frame of this world will have all of its scenery, and rejects if that can't be fetched. */
  async awaitScenery(world: World): Promise<void> {
    await this.loadScenery();
    // This makes the backdrop.
    this.inkSet();
    await this.backdrop?.awaitPlace(world);
  }

  advance(elapsedSeconds: number, isRunOver: boolean): void {
    if (!this.context.reducedMotion) this.clock += elapsedSeconds;
    this.banner.advance(elapsedSeconds);
    this.secondsSinceEnd = isRunOver ? this.secondsSinceEnd + elapsedSeconds : 0;
  }

  /** Has the usual inks baked at the board's size ahead of their first use, once for each layout. */
  prepareInks(painter: Painter, layout: Layout): void {
    if (layout === this.preparedFor) return;
    this.preparedFor = layout;
    const { named, text, muted, accent, player, reward, danger, special } = this.inkSet().inks;
    for (const ink of [...Object.values(named), text, muted, accent, player, reward, danger, special])
      painter.prepare(ink);
  }

  /** The game's inks in the player's theme. Asking also keeps the backdrop in that theme. */
  inkSet(): InkSet {
    const { theme, fonts } = this.context;
    if (this.mixed?.theme !== theme) {
      this.mixed = { theme, ...gameInkSet(theme, this.game.palettes, this.look) };
      this.backdrop = null;
    }
    if (this.scenery) this.backdrop ??= new Backdrop(this.scenery, theme, this.mixed, fonts, () => this.context.wake());
    return this.mixed;
  }

  colour(part: 'page' | 'board'): Colour {
    return this.backdrop?.colour(part) ?? this.inkSet().palette[part];
  }

  /** A caption stands on the board's colour, which is that of the place. */
  backingInk(): Ink {
    return (this.backdrop?.inkSet ?? this.inkSet()).inks.backing;
  }
}
