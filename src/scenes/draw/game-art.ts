import type { Colour } from '../../theme/colour';
import type { ThemeId } from '../../theme/palettes';
import type { RenderContext } from '../stage/render-context';
import type { Ink } from '../text/ink';
import { Backdrop } from './backdrop';
import type { GameLook, GameVisuals } from './game-look';
import { gameInkSet, type InkSet } from './ink-set';
import type { Scenery } from './scenery';

/** What a play scene draws one game with. It outlives a run, so that nothing blinks on a retry. */
export class GameArt {
  /** Both are null until the scenery has loaded. */
  scenery: Scenery | null = null;
  backdrop: Backdrop | null = null;
  private mixed: (InkSet & { readonly theme: ThemeId }) | null = null;
  private isLoading = false;

  constructor(
    readonly game: GameVisuals,
    readonly look: GameLook,
    private readonly context: RenderContext,
  ) {}

  startRun(): void {
    this.scenery?.reset();
    this.backdrop?.reset();
    if (this.isLoading) return;
    this.isLoading = true;
    this.game.loadScenery?.().then(
      (scenery) => {
        this.scenery = scenery;
        this.context.loop.wake();
      },
      // The game plays without it, and the next run tries again.
      () => (this.isLoading = false),
    );
  }

  /** The game's inks in the player's theme. Asking also keeps the backdrop in that theme. */
  inkSet(): InkSet {
    const { theme, fonts, loop } = this.context;
    if (this.mixed?.theme !== theme) {
      this.mixed = { theme, ...gameInkSet(theme, this.game.palettes, this.look) };
      this.backdrop = null;
    }
    if (this.scenery) this.backdrop ??= new Backdrop(this.scenery, theme, this.mixed, fonts, () => loop.wake());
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
