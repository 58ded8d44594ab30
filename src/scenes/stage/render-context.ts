import type { Game } from 'phaser';
import type { ThemeId } from '../../theme/palettes';
import type { DrawContext } from '../draw/game-art';
import { BitmapFonts } from '../phaser/bitmap-fonts';
import { FontBook } from '../text/font-book';
import { DetailGovernor } from './detail-governor';
import { Display } from './display';

/** What all the scenes share: the canvases, the baked fonts, the player's settings and the frame loop. */
export class RenderContext implements DrawContext {
  theme: ThemeId = 'dark';
  reducedMotion = false;
  readonly governor = new DetailGovernor();
  readonly display: Display;
  readonly bitmapFonts: BitmapFonts;
  readonly fonts: FontBook;

  constructor(
    game: Game,
    parent: HTMLElement,
    readonly wake: () => void,
  ) {
    this.display = new Display(parent, game);
    this.bitmapFonts = new BitmapFonts(game);
    this.fonts = new FontBook((atlas) => this.bitmapFonts.remove(atlas));
  }

  get detail(): number {
    return this.governor.detail;
  }
}
