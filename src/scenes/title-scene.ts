import { Random } from '../core/random';
import { TextScene } from './text-scene';

const CELL_CSS_PIXELS = 8;
/** Places are shares of the window, and speeds windows a minute. */
const FLAKES = Array.from({ length: 70 }, (_, index) => new Random(0, 'flake', index)).map((random) => ({
  glyph: random.pick([...'$$$P123#+·|']),
  x: random.between(0, 1000) / 1000,
  y: random.between(0, 1000) / 1000,
  speed: random.between(10, 45) / 10,
}));

/** The games' own glyphs, in free fall behind the menu. */
export class TitleScene extends TextScene<void> {
  override update(timeMs: number): void {
    const { canvas, pixelRatio, calm, detail } = this.studio;
    const { inks } = this.studio.lookOf(null);
    const cell = Math.round(CELL_CSS_PIXELS * pixelRatio);
    const [columns, rows] = [canvas.width / cell, canvas.height / (2 * cell) + 1];
    const minutes = calm || detail === 0 ? 0 : timeMs / 60_000;
    this.painter.frame(cell, 0, 0, () => {
      for (const { glyph, x, y, speed } of FLAKES) {
        this.painter.text(
          glyph,
          Math.floor(x * columns),
          ((y + speed * minutes) % 1) * rows - 1,
          speed > 3 ? inks.near : inks.far,
        );
      }
    });
  }
}
