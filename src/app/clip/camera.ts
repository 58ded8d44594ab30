import type { Job } from '../../core/job';
import type { RunDriver } from '../../runs/run-driver';
import { composeFrame, type Frame } from '../../scenes/draw/compose-frame';
import { GameArt } from '../../scenes/draw/game-art';
import type { GameLook, GameVisuals } from '../../scenes/draw/game-look';
import { type Area, edgesOf, fitBoard, type Layout } from '../../scenes/draw/layout';
import { createCanvas, drawText } from '../../scenes/text/atlas';
import { FontBook } from '../../scenes/text/font-book';
import { Painter, type Surface } from '../../scenes/text/painter';
import type { ThemeId } from '../../theme/palettes';

/** The window that a clip is laid out in, whatever the real one is. A larger one makes busy clips too heavy. */
export const PICTURE = { width: 768, height: 512, pixelRatio: 1 };
/** The margins are drawn on one frame in so many, as seldom as they are in play. */
const FRAMES_PER_MARGINS = 5;

/** A canvas that is in no page. It stays on the GPU if there is one, since the glyphs that it is drawn from are there. */
export function offScreen(width: number, height: number): CanvasRenderingContext2D {
  return createCanvas(width, height, { willReadFrequently: false });
}

/** Draws a run as play does, but with scenery and fonts of its own, in full detail, and by no clock. */
export class Camera {
  readonly art: GameArt;
  private readonly fonts = new FontBook(() => {});
  private readonly layout: Layout;
  private readonly board: CanvasRenderingContext2D;
  private frames = 0;

  constructor(
    private readonly picture: CanvasRenderingContext2D,
    private readonly driver: RunDriver,
    game: GameVisuals,
    look: GameLook,
    theme: ThemeId,
  ) {
    this.art = new GameArt(game, look, { theme, fonts: this.fonts, detail: 2, reducedMotion: false, wake() {} });
    this.layout = fitBoard(driver.run.world.config.board, PICTURE);
    this.board = offScreen(this.layout.width, this.layout.height);
  }

  /** Finds the glyphs that the first frame needs, and bakes them one set at a time. All at once would stall the page. */
  *warmUp(): Job<void> {
    const needed: Parameters<FontBook['atlasOf']>[] = [];
    const { fonts, board } = this;
    this.draw([], 0, {
      prepare() {},
      atlasOf(owner, source, cell) {
        needed.push([owner, source, cell]);
        return { canvas: board.canvas, glyphs: '', perRow: 1, cell, margin: 0 };
      },
    });
    for (const [index, need] of needed.entries()) {
      yield index / needed.length;
      // A canvas puts its work off until it is used.
      board.drawImage(fonts.atlasOf(...need).canvas, 0, 0, 1, 1);
    }
    this.frames = 0;
  }

  /** Draws the run where it now stands. */
  shoot(elapsedSeconds: number): void {
    this.draw(this.driver.takeEvents(), elapsedSeconds, this.fonts);
  }

  private draw(events: Frame['events'], elapsedSeconds: number, fonts: Pick<FontBook, 'atlasOf' | 'prepare'>): void {
    const { art, board, driver, layout, picture } = this;
    board.clearRect(0, 0, layout.width, layout.height);
    const view = composeFrame(new Painter(surfaceOn(board), fonts), art, {
      run: driver.run,
      ghosts: driver.ghosts,
      blend: 1,
      events,
      elapsedSeconds,
      record: null,
      goals: [],
      layout,
      windowSize: PICTURE,
    });
    if (this.frames++ % FRAMES_PER_MARGINS === 0) {
      // Without the veil that keeps a player's eye on the board.
      const painter = new Painter(surfaceOn(picture), fonts);
      this.fill({ x: 0, y: 0, ...PICTURE }, art.colour('page'));
      painter.frame(layout.cell, layout.x, layout.y, () =>
        art.backdrop?.draw({ ...view, painter }, edgesOf(layout, PICTURE)),
      );
    }
    this.fill(layout, art.colour('board'));
    picture.drawImage(board.canvas, layout.x, layout.y);
  }

  private fill({ x, y, width, height }: Area, fillStyle: string): void {
    Object.assign(this.picture, { fillStyle, globalAlpha: 1 }).fillRect(x, y, width, height);
  }
}

function surfaceOn(context: CanvasRenderingContext2D): Surface {
  return {
    beginFrame() {},
    draw(atlas, text, x, y, alpha) {
      context.globalAlpha = alpha;
      drawText(context, atlas, text, x, y);
    },
    endFrame() {},
  };
}
