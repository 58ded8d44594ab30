import { clamp } from '../core/units';
import type { GameId } from '../games/catalog';
import { type Palette, paletteOf, type ThemeId } from '../theme/palettes';
import { type Inks, mixInks } from './inks';
import type { Area } from './layout';
import { FontBook } from './text/font-book';

const FULL_DETAIL = 2;
const FRAMES_JUDGED = 60;
/** A frame longer than this missed its turn on a 60 Hz screen. */
const LATE_FRAME_MS = 24;
const LATE_FRAMES_ALLOWED = 6;
/** After this many frames in time, whatever slowed the machine has probably passed. */
const FRAMES_TO_RECOVER = 1800;

/** What all the scenes share: fonts, colours, the size of the canvas, and how much scenery it can afford. */
export class Studio {
  readonly fonts = new FontBook();
  canvas: Area = { x: 0, y: 0, width: 1, height: 1 };
  pixelRatio = 1;
  theme: ThemeId = 'dark';
  /** Reduced motion: no shake, no particles, and still scenery. */
  calm = false;
  /** 2 for all of the scenery, down to 0 for none that moves. */
  detail = FULL_DETAIL;
  private readonly looks = new Map<string, { palette: Palette; inks: Inks }>();
  private frames = 0;
  private lateFrames = 0;
  private goodFrames = 0;

  lookOf(game: GameId | null): { readonly palette: Palette; readonly inks: Inks } {
    const key = this.theme + game;
    let look = this.looks.get(key);
    if (!look) {
      const palette = paletteOf(this.theme, game);
      look = { palette, inks: mixInks(palette) };
      this.looks.set(key, look);
    }
    return look;
  }

  /** Thins the scenery when too many frames come late, and brings it back when they no longer do. */
  judgeFrame(elapsedMs: number): void {
    if (elapsedMs > LATE_FRAME_MS) this.lateFrames++;
    if (++this.frames < FRAMES_JUDGED) return;
    this.goodFrames += this.frames;
    const step = this.lateFrames > LATE_FRAMES_ALLOWED ? -1 : Math.floor(this.goodFrames / FRAMES_TO_RECOVER);
    if (step !== 0) this.goodFrames = 0;
    this.detail = clamp(this.detail + step, 0, FULL_DETAIL);
    this.frames = this.lateFrames = 0;
  }

  restoreDetail(): void {
    this.detail = FULL_DETAIL;
    this.frames = this.lateFrames = 0;
  }
}
