import { Scene } from 'phaser';
import { captionsOf, drawCaption, stackCaptions } from './draw/draw-captions';
import { edgesOf, type Layout, plainCell } from './draw/layout';
import type { View } from './draw/view';
import type { PlayScene } from './play-scene';
import type { RenderContext } from './stage/render-context';
import { Painter } from './text/painter';

/** The margins move this often at most. A fade between places needs finer steps. */
const MARGIN_FRAME_MS = { steady: 250, fading: 100 };
/** The cell's width in CSS pixels, and the most rows, of a score line that stands above the board. */
const SCORE_LINE = { cell: 8, rows: 3 };

/** Fills the window around the board of a play scene. It draws on layers of its own, and has no sprites. */
export class MarginScene extends Scene {
  private readonly marginPainter: Painter;
  private readonly scorePainter: Painter;
  private waitMs = 0;
  private drawn: { readonly layout: Layout; readonly place: string | null | undefined } | null = null;

  constructor(
    private readonly play: PlayScene,
    private readonly context: RenderContext,
  ) {
    super({ key: 'margins', visible: false });
    this.marginPainter = new Painter(context.display.margins, context.fonts);
    this.scorePainter = new Painter(context.display.scoreLine, context.fonts);
  }

  create(): void {
    this.waitMs = 0;
  }

  override update(_timeMs: number, elapsedMs: number): void {
    if (!this.play.frame) return;
    const { view, layout } = this.play.frame;
    this.drawScoreLine(view, layout);
    this.waitMs -= elapsedMs;
    const { backdrop } = this.play.art;
    const isSameView = layout === this.drawn?.layout && backdrop?.name === this.drawn.place;
    // In a pause, any frame may be the last before a sleep.
    if (this.waitMs > 0 && isSameView && !this.play.driver.isPaused) return;
    this.waitMs = backdrop?.isFading ? MARGIN_FRAME_MS.fading : MARGIN_FRAME_MS.steady;
    this.drawn = { layout, place: backdrop?.name };
    this.drawMargins(view, layout);
  }

  private drawMargins(view: View, layout: Layout): void {
    const { margins, size } = this.context.display;
    const { art } = this.play;
    const painter = this.marginPainter;
    margins.show({ x: 0, y: 0, ...size }, art.colour('page'));
    painter.frame(layout.cell, layout.x, layout.y, () =>
      art.backdrop?.draw({ ...view, painter }, edgesOf(layout, size)),
    );
  }

  private drawScoreLine(view: View, layout: Layout): void {
    const { scoreLine, size } = this.context.display;
    if (!layout.isScoreLineAbove) {
      scoreLine.hide();
      return;
    }
    const cell = plainCell(SCORE_LINE.cell * size.pixelRatio);
    const height = SCORE_LINE.rows * cell.height;
    const painter = this.scorePainter;
    scoreLine.show({ x: 0, y: layout.y - height, width: size.width, height });
    painter.frame(cell, 0, 0, () => {
      for (const caption of stackCaptions(captionsOf(view), Math.floor(size.width / cell.width))) {
        const row = SCORE_LINE.rows - 1 - caption.row;
        drawCaption({ ...view, painter }, { ...caption, row }, this.play.art.backingInk());
      }
    });
  }
}
