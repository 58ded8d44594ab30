import { Scene } from 'phaser';
import { veilOf } from '../theme/palettes';
import { captionsOf, drawCaption, stackCaptions } from './draw/draw-captions';
import { edgesOf, type Layout, plainCell } from './draw/layout';
import { SIGN, type Sign, signArea, signOf } from './draw/sign';
import type { View } from './draw/view';
import type { PlayScene } from './play-scene';
import type { RenderContext } from './stage/render-context';
import { opaque } from './text/atlas';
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
    key: string,
    private readonly play: PlayScene,
    private readonly context: RenderContext,
  ) {
    super({ key, visible: false });
    this.marginPainter = new Painter(context.display.margins, context.fonts);
    this.scorePainter = new Painter(context.display.scoreLine, context.fonts);
  }

  create(): void {
    this.waitMs = 0;
  }

  override update(_timeMs: number, elapsedMs: number): void {
    if (!this.play.frame) return;
    const { view, layout } = this.play.frame;
    const sign = signOf(this.play.art, view);
    if (layout.isUpright) this.drawScoreLine(view, layout, sign);
    else this.drawSign(view, layout, sign);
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
    margins.show({ x: 0, y: 0, ...size }, art.colour('page'), veilOf(this.context.theme, art.colour('page')));
    painter.frame(layout.cell, layout.x, layout.y, () =>
      art.backdrop?.draw({ ...view, painter }, edgesOf(layout, size)),
    );
  }

  /** Above an upright board: the score line, if the board has no room for it, and over that the sign. */
  private drawScoreLine(view: View, layout: Layout, { lines, ink }: Sign): void {
    const { scoreLine, size } = this.context.display;
    if (!layout.isScoreLineAbove && lines.length === 0) {
      scoreLine.hide();
      return;
    }
    const cell = plainCell(SCORE_LINE.cell * size.pixelRatio);
    const [columns, height] = [Math.floor(size.width / cell.width), SCORE_LINE.rows * cell.height];
    const painter = this.scorePainter;
    scoreLine.show({ x: 0, y: layout.y - height, width: size.width, height });
    painter.frame(cell, 0, 0, () => {
      const words = lines.length > 0 ? opaque(` ${lines.join(' ')} `) : '';
      painter.text(words, columns - words.length, layout.isScoreLineAbove ? 0 : SCORE_LINE.rows - 1, ink);
      for (const caption of layout.isScoreLineAbove ? stackCaptions(captionsOf(view), columns) : []) {
        const row = SCORE_LINE.rows - 1 - caption.row;
        drawCaption({ ...view, painter }, { ...caption, row }, this.play.art.backingInk());
      }
    });
  }

  /** Without a margin to stand in, it shows only for the moment that a goal is passed. */
  private drawSign(view: View, layout: Layout, { lines, ink }: Sign): void {
    const { scoreLine, size } = this.context.display;
    const area = signArea(layout, size);
    if (lines.length === 0 || (!area.isBeside && ink !== view.inks.banner)) {
      scoreLine.hide();
      return;
    }
    const width = Math.max(...lines.map(({ length }) => length));
    const text = opaque(lines.map((line) => ` ${line.padEnd(width)} `).join('\n'));
    scoreLine.show(area);
    this.scorePainter.frame(plainCell(area.width / SIGN.columns), 0, 0, () => this.scorePainter.text(text, 1, 0, ink));
  }
}
