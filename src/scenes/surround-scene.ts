import { drawCaptionsAbove } from './draw-captions';
import type { PlayScene } from './play-scene';
import { TextScene } from './text-scene';

/** Fills the window around the board of a play scene. */
export class SurroundScene extends TextScene<{ readonly play: PlayScene }> {
  private play!: PlayScene;

  protected override open({ play }: { readonly play: PlayScene }): void {
    this.play = play;
  }

  override update(): void {
    if (!this.play.frame) return;
    const { x, y, cell } = this.play.frame.layout;
    const { width, height } = this.studio.canvas;
    const view = { ...this.play.frame.view, painter: this.painter };
    const surround = {
      left: -x / cell,
      top: -y / (2 * cell),
      right: (width - x) / cell,
      bottom: (height - y) / (2 * cell),
    };
    this.painter.frame(cell, x, y, () => {
      this.play.decor?.around(view, surround);
      drawCaptionsAbove(view, this.studio.pixelRatio, surround);
    });
  }
}
